/** What a search finds in one batch: the matches, and what to tell the user. Not public API. */
@NullMarked
package io.plykit.chess.search.found;

import org.jspecify.annotations.NullMarked;
