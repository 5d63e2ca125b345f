/** plykit beside its rivals. Not shipped. */
@NullMarked
package io.plykit.benchmarks;

import org.jspecify.annotations.NullMarked;
