/** The files of a collection, how they are followed as they change, and the cache. Not public API. */
@NullMarked
package io.plykit.chess.search.files;

import org.jspecify.annotations.NullMarked;
