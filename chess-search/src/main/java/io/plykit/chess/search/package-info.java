/** Searches of PGN files and archives: a {@link io.plykit.chess.search.Query}, and a {@link io.plykit.chess.search.Search} that answers it. */
@NullMarked
package io.plykit.chess.search;

import org.jspecify.annotations.NullMarked;
