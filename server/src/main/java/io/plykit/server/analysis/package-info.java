/** Work that stores nothing: the solver, the computer opponent and the chess lab. */
@NullMarked
package io.plykit.server.analysis;

import org.jspecify.annotations.NullMarked;
