/** Main lines: the tree of openings, the move code, and the facts that let a search skip a game. Frozen, as all of the indexed format is. */
@NullMarked
package io.plykit.chess.archive.format.indexed.moves;

import org.jspecify.annotations.NullMarked;
