/** Learns the networks that correct the tables of moves. */
@NullMarked
package io.plykit.training.network;

import org.jspecify.annotations.NullMarked;
