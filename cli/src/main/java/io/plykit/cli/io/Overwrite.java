package io.plykit.cli.io;

import picocli.CommandLine.Option;

/** The {@code -f} option. */
public final class Overwrite {
    @Option(
            names = {"-f", "--force"},
            description = "Overwrite the output file if it exists.")
    boolean isGiven;

    public boolean isAllowed() {
        return isGiven;
    }
}
