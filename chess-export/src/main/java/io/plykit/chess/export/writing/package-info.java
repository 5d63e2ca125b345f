/** The run of an export, and a writer for each format. It is internal to plykit. */
@NullMarked
package io.plykit.chess.export.writing;

import org.jspecify.annotations.NullMarked;
