/** The columns of clocks and evaluations. Frozen, as all of the indexed format is. */
@NullMarked
package io.plykit.chess.archive.format.indexed.notes;

import org.jspecify.annotations.NullMarked;
