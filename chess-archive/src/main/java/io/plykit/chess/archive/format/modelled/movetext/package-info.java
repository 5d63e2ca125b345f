/**
 * The models of a game's tokens, and of the spaces and line breaks between them.
 *
 * Frozen: it is part of archive methods 3 and 4, so what it predicts can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled.movetext;

import org.jspecify.annotations.NullMarked;
