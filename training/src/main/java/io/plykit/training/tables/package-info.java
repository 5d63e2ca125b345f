/** Learns the opening book, and the tables of moves, ends and clocks. */
@NullMarked
package io.plykit.training.tables;

import org.jspecify.annotations.NullMarked;
