/** Opening books in Polyglot's format. */
@NullMarked
package io.plykit.chess.search.book;

import org.jspecify.annotations.NullMarked;
