/** Seats, turns and retries: what happens between a request and its commit. */
@NullMarked
package io.plykit.server.play;

import org.jspecify.annotations.NullMarked;
