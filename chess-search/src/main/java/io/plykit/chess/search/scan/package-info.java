/** Runs the filters over whole sources on all cores, and hands on the matches in order. It is internal to plykit. */
@NullMarked
package io.plykit.chess.search.scan;

import org.jspecify.annotations.NullMarked;
