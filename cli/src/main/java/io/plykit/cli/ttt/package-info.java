/** The {@code ttt} commands, for tic-tac-toe on boards of any size. */
@NullMarked
package io.plykit.cli.ttt;

import org.jspecify.annotations.NullMarked;
