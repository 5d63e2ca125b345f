/** Adding games to an archive, so that it has all of them or none whenever the work is stopped. Not public API. */
@NullMarked
package io.plykit.chess.archive.container.append;

import org.jspecify.annotations.NullMarked;
