package io.plykit.cli.io;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command that does work has: the console, its own specification and {@code --help}. */
public abstract class Subcommand {
    protected final Console console;

    @Spec
    protected CommandSpec spec = CommandSpec.create();

    @Mixin
    Help help = new Help();

    protected Subcommand(Console console) {
        this.console = console;
    }

    /** The error for arguments that are wrong, or do not go together. It ends the command with status 2. */
    protected final ParameterException badUsage(String reason) {
        return new ParameterException(spec.commandLine(), reason);
    }

    protected final ParameterException badUsage(RuntimeException cause) {
        return new ParameterException(spec.commandLine(), cause.getMessage(), cause);
    }
}
