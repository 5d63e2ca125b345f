/** Changing, deleting and merging the games of an archive, for {@link io.plykit.chess.search.Edit}. Not public API. */
@NullMarked
package io.plykit.chess.search.edit;

import org.jspecify.annotations.NullMarked;
