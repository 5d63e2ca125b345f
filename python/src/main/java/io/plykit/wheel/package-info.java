/** Builds the Python package's wheel. It is not shipped. */
@NullMarked
package io.plykit.wheel;

import org.jspecify.annotations.NullMarked;
