/** Routes, event streams, limits and the files of the page. */
@NullMarked
package io.plykit.server.http;

import org.jspecify.annotations.NullMarked;
