/** Benchmarks of the indexed level, and its fuzz target. */
@NullMarked
package io.plykit.benchmarks.indexed;

import org.jspecify.annotations.NullMarked;
