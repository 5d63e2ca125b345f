/** The models of one block's text. Each serves the encoder and the decoder alike. Not public API. */
@NullMarked
package io.plykit.chess.archive.block;

import org.jspecify.annotations.NullMarked;
