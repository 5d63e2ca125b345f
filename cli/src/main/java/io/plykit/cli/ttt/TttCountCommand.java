package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import io.plykit.tictactoe.solver.Census;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "count",
        description = "Count a board's positions, its positions up to symmetry, and its games.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit ttt count --rows 4 --cols 4 --k 3"})
final class TttCountCommand implements Runnable {
    private static final String TEXT = "positions: %d\npositionsUpToSymmetry: %d\ngames: %d";
    private static final String JSON = "{\"positions\":%d,\"positionsUpToSymmetry\":%d,\"games\":%d}";

    @Mixin
    TttShapeOptions options = new TttShapeOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    TttCountCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Census census = Census.of(options.shape(spec));
        console.println(String.format(
                Locale.ROOT, json ? JSON : TEXT, census.positions(), census.positionsUpToSymmetry(), census.games()));
    }
}
