/** The one definition of the filters, and how they choose games from a batch. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.filter;

import org.jspecify.annotations.NullMarked;
