/**
 * What the models of tags, movetext and comments all work from: the block's coders, and the game that is being coded.
 *
 * Frozen: it is part of archive methods 3 and 4, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled.context;

import org.jspecify.annotations.NullMarked;
