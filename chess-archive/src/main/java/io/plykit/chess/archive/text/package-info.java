/** PGN text in memory: blocks that are cut into games and the text between them. Not public API. */
@NullMarked
package io.plykit.chess.archive.text;

import org.jspecify.annotations.NullMarked;
