/**
 * The game codes 1 to 4, symbol by symbol. docs/formats.md specifies them.
 *
 * Frozen: users have stored such codes, so the bytes of each can never change. A better code takes a new id. Not public
 * API.
 */
@NullMarked
package io.plykit.chess.codec.game;

import org.jspecify.annotations.NullMarked;
