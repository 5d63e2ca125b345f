/** Learns which positions have which opening names, from games that are tagged with them. */
@NullMarked
package io.plykit.training.openings;

import org.jspecify.annotations.NullMarked;
