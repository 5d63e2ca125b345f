/** The names of the filters, and their faults. */
@NullMarked
package io.plykit.chess.search.filter;

import org.jspecify.annotations.NullMarked;
