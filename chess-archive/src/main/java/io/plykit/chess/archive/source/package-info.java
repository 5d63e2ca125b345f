/** Any file of games, cut into the splits of the road. Not public API. */
@NullMarked
package io.plykit.chess.archive.source;

import org.jspecify.annotations.NullMarked;
