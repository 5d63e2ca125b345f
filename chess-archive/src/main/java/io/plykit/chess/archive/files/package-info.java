/** Files as people have them: compressed, zipped, in other encodings, behind links, private. Not public API. */
@NullMarked
package io.plykit.chess.archive.files;

import org.jspecify.annotations.NullMarked;
