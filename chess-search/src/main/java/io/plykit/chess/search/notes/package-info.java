/** What a search has to tell besides its answer. */
@NullMarked
package io.plykit.chess.search.notes;

import org.jspecify.annotations.NullMarked;
