/**
 * Archive method 5, the level {@code indexed}: a block is a group of games, stored by column, so that a search reads
 * only what it asks about. docs/decoding/indexed.md specifies it.
 *
 * <p>Frozen: users store such archives. The code here and in the packages below may become clearer or quicker, and a
 * writer may choose better among what the format allows, but what stored bytes mean can never change. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.indexed;

import org.jspecify.annotations.NullMarked;
