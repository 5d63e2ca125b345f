/**
 * Checks a proof of a board's value. It shares no code with the solver and trusts nothing that the solver did: only the
 * rules, and the lemmas that docs/proofs.md argues.
 */
@NullMarked
package io.plykit.tictactoe.proof;

import org.jspecify.annotations.NullMarked;
