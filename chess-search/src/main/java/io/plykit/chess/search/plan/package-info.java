/** Turns a condition into the steps that choose a batch's games. Not public API. */
@NullMarked
package io.plykit.chess.search.plan;

import org.jspecify.annotations.NullMarked;
