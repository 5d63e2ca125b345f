/** The {@code sql} commands, for tic-tac-toe inside a database. */
@NullMarked
package io.plykit.cli.sql;

import org.jspecify.annotations.NullMarked;
