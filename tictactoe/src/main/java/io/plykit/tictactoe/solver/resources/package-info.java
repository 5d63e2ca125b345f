/** What the searches spend and share: time, nodes and table memory. */
@NullMarked
package io.plykit.tictactoe.solver.resources;

import org.jspecify.annotations.NullMarked;
