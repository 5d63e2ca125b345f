/** Makes the models from games. Not shipped. */
@NullMarked
package io.plykit.training;

import org.jspecify.annotations.NullMarked;
