/** The commands that search games, and the options that they share. */
@NullMarked
package io.plykit.cli.search;

import org.jspecify.annotations.NullMarked;
