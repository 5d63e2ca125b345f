/** All the rest of the text, as templates into which tags, moves, clocks and evaluations are put back. Frozen, as all of the indexed format is. */
@NullMarked
package io.plykit.chess.archive.format.indexed.text;

import org.jspecify.annotations.NullMarked;
