/** The arithmetic of gradient descent that several learners share. */
@NullMarked
package io.plykit.training.descent;

import org.jspecify.annotations.NullMarked;
