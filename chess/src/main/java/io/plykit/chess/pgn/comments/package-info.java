/** What comments hold: clocks, times, evaluations and prose. It is internal to plykit. */
@NullMarked
package io.plykit.chess.pgn.comments;

import org.jspecify.annotations.NullMarked;
