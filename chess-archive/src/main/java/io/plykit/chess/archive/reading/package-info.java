/** The games of any source, read one by one on several threads, and counted. */
@NullMarked
package io.plykit.chess.archive.reading;

import org.jspecify.annotations.NullMarked;
