/** Games in SQLite or PostgreSQL, written in grouped commits. */
@NullMarked
package io.plykit.server.store;

import org.jspecify.annotations.NullMarked;
