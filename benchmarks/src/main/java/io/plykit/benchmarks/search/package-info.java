/** Searches, and the packing that shares their road, beside their rivals. */
@NullMarked
package io.plykit.benchmarks.search;

import org.jspecify.annotations.NullMarked;
