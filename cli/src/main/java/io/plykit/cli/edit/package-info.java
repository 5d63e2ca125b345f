/** The command that changes an archive's games. */
@NullMarked
package io.plykit.cli.edit;

import org.jspecify.annotations.NullMarked;
