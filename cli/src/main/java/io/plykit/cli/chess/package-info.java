/** The {@code chess} commands, for single games and positions. */
@NullMarked
package io.plykit.cli.chess;

import org.jspecify.annotations.NullMarked;
