/**
 * Adaptive models of flags, numbers and strings, which know nothing of chess.
 *
 * Frozen: it is part of archive methods 3 and 4, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled.mixing;

import org.jspecify.annotations.NullMarked;
