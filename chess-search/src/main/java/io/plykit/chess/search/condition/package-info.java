/** What a search asks for, as data: a tree of conditions, and which of the matches to keep. Not public API. */
@NullMarked
package io.plykit.chess.search.condition;

import org.jspecify.annotations.NullMarked;
