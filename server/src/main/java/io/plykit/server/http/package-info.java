/** HTTP that knows no game: the web server, bodies, answers, errors, static files and limits for each client. */
@NullMarked
package io.plykit.server.http;

import org.jspecify.annotations.NullMarked;
