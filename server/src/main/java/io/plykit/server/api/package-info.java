/** The game service's routes: what each request means, and what its answer holds. */
@NullMarked
package io.plykit.server.api;

import org.jspecify.annotations.NullMarked;
