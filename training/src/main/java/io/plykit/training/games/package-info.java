/** Reads the games that the trainers learn from. */
@NullMarked
package io.plykit.training.games;

import org.jspecify.annotations.NullMarked;
