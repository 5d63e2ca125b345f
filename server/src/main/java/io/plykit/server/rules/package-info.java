/** The games that the service hosts, behind one interface. */
@NullMarked
package io.plykit.server.rules;

import org.jspecify.annotations.NullMarked;
