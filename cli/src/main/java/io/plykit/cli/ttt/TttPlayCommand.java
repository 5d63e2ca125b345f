package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = {"Play a game in the terminal.", TttDialogue.INSTRUCTIONS},
        sortOptions = false,
        footer = {"", "Examples:", "  plykit ttt play", "  plykit ttt play --size 15 --k 5 --computer x"})
final class TttPlayCommand extends Subcommand implements Callable<Integer> {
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

    TttPlayCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        new TttDialogue(console, options.shape(spec), computer.ordinal()).run();
        return 0;
    }
}
