/** The command that writes games as tables. */
@NullMarked
package io.plykit.cli.export;

import org.jspecify.annotations.NullMarked;
