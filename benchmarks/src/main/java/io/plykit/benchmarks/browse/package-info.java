/** How quickly {@code plykit browse} answers its page. */
@NullMarked
package io.plykit.benchmarks.browse;

import org.jspecify.annotations.NullMarked;
