package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "play",
        description = {"Play a game in the terminal.", TttDialogue.INSTRUCTIONS},
        sortOptions = false,
        footer = {"", "Examples:", "  plykit ttt play", "  plykit ttt play --size 15 --k 5 --computer x"})
final class TttPlayCommand implements Callable<Integer> {
    /** The ordinal is the player's number. */
    enum Side {
        NONE,
        X,
        O
    }

    @Mixin
    TttShapeOptions options = new TttShapeOptions();

    @Option(names = "--computer", paramLabel = "x|o|none", description = "The computer's side. X starts. Default: o.")
    Side computer = Side.O;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    TttPlayCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        new TttDialogue(console, options.shape(spec), computer.ordinal()).run();
        return 0;
    }
}
