/** Learns the model of the short position code. */
@NullMarked
package io.plykit.training.positions;

import org.jspecify.annotations.NullMarked;
