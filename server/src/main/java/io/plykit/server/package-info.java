/** The game service and its web page. */
@NullMarked
package io.plykit.server;

import org.jspecify.annotations.NullMarked;
