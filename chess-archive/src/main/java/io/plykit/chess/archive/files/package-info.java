/** Files as people have them: in other encodings, behind links, private, locked. Not public API. */
@NullMarked
package io.plykit.chess.archive.files;

import org.jspecify.annotations.NullMarked;
