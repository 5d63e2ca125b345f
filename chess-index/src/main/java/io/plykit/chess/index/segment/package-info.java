/** What the index holds about one run of blocks, each part with its writer. */
@NullMarked
package io.plykit.chess.index.segment;

import org.jspecify.annotations.NullMarked;
