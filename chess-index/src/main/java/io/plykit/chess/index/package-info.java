/** The index file beside an archive: opening it, and bringing it up to date. It is a cache, and no promised format. */
@NullMarked
package io.plykit.chess.index;

import org.jspecify.annotations.NullMarked;
