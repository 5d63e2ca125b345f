/** The {@code serve} command, which runs the game service. */
@NullMarked
package io.plykit.cli.serve;

import org.jspecify.annotations.NullMarked;
