/** The collection browser: searches of some files of games over HTTP, read-only and with no database. */
@NullMarked
package io.plykit.server.browse;

import org.jspecify.annotations.NullMarked;
