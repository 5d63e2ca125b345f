package io.plykit.cli.io;

import picocli.CommandLine.Option;

/** The {@code --help} option, whose order puts it last. It has no short form, since a code may begin with {@code -h}. */
public final class Help {
    @Option(names = "--help", usageHelp = true, order = 0, description = "Show this help.")
    boolean requested;
}
