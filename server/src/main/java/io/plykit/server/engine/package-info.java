/** Runs the user's own UCI engine for the collection browser's board. */
@NullMarked
package io.plykit.server.engine;

import org.jspecify.annotations.NullMarked;
