/** What searches store in an archive's index, and how they use it. */
@NullMarked
package io.plykit.chess.search.indexed;

import org.jspecify.annotations.NullMarked;
