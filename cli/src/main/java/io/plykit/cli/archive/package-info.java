/** The commands that make, read and check archives: pack, unpack, verify and info. */
@NullMarked
package io.plykit.cli.archive;

import org.jspecify.annotations.NullMarked;
