/** What all commands share: the console, inputs and outputs, common options, and failures. */
@NullMarked
package io.plykit.cli.io;

import org.jspecify.annotations.NullMarked;
