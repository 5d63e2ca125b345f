/** The tic-tac-toe engine, solver, proofs and opponent, measured beside the textbook and the release. */
@NullMarked
package io.plykit.benchmarks.tictactoe;

import org.jspecify.annotations.NullMarked;
