package io.plykit.cli.io;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code -T} option. */
public final class Threads {
    @Option(
            names = {"-T", "--threads"},
            paramLabel = "THREADS",
            description = "How many threads to use. Default, or 0: as many cores as the heap has room for.")
    int given;

    public int count(CommandSpec spec) {
        if (given < 0) {
            throw new ParameterException(spec.commandLine(), "-T cannot be negative");
        }
        return given == 0 ? Runtime.getRuntime().availableProcessors() : given;
    }
}
