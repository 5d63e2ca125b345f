/**
 * Archive methods 3 and 4, the levels {@code fast} and {@code best}: a block of PGN text as arithmetic codes under
 * learned models. Each model is written once, and serves the encoder and the decoder alike. docs/decoding specifies
 * them.
 *
 * Frozen: users have stored such archives, and earlier releases read the ones that this release writes. The code here
 * and in the packages below may become clearer or quicker, but what it predicts can never change. A better model takes
 * a new method in a new package. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.format.modelled;

import org.jspecify.annotations.NullMarked;
