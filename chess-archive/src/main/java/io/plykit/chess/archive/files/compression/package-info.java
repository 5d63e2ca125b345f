/** The general-purpose formats that a file of games may come in: zstd, gzip, xz, bzip2 and zip. Not public API. */
@NullMarked
package io.plykit.chess.archive.files.compression;

import org.jspecify.annotations.NullMarked;
