/** Finding the sound blocks in a file that is damaged, cut short or joined from several archives. Not public API. */
@NullMarked
package io.plykit.chess.archive.container.salvage;

import org.jspecify.annotations.NullMarked;
