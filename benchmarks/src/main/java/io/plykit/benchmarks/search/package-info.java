/** Searches and cleaning, beside their rivals. */
@NullMarked
package io.plykit.benchmarks.search;

import org.jspecify.annotations.NullMarked;
