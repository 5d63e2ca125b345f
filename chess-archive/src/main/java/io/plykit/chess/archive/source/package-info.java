/** Any file of games, cut into the splits. Not public API. */
@NullMarked
package io.plykit.chess.archive.source;

import org.jspecify.annotations.NullMarked;
