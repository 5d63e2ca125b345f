/**
 * The models of comments: prose, and the clocks, numbers and lines of moves that programs write.
 *
 * Frozen: it is part of archive methods 3 and 4, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled.comments;

import org.jspecify.annotations.NullMarked;
