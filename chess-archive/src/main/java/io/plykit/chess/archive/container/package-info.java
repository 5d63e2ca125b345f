/**
 * What every archive has around its blocks: the header, frames and index.
 * The layout is framing 1, which users have stored, so it never changes. Not public API.
 */
@NullMarked
package io.plykit.chess.archive.container;

import org.jspecify.annotations.NullMarked;
