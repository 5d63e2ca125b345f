/**
 * The models of a game's tags.
 *
 * Frozen: it is part of archive methods 3 and 4, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled.tags;

import org.jspecify.annotations.NullMarked;
