/** What the values of tags mean: names, dates and ratings. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.tags;

import org.jspecify.annotations.NullMarked;
