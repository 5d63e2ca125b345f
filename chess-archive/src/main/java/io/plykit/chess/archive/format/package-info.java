/** What every format of blocks shares. Not public API. */
@NullMarked
package io.plykit.chess.archive.format;

import org.jspecify.annotations.NullMarked;
