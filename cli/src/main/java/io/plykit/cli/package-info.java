/** The {@code plykit} command: argument parsing and printing. Its flags are promised; its classes are not. */
@NullMarked
package io.plykit.cli;

import org.jspecify.annotations.NullMarked;
