package io.plykit.cli.chess;

import io.plykit.chess.Position;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "perft",
        description = "Count the lines of legal play of a given length, on one thread and without a hash table.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit chess perft 6"})
final class ChessPerftCommand implements Runnable {
    @Parameters(paramLabel = "DEPTH", description = "The length, in plies.")
    int depth;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position. Default: the start of a game.")
    @Nullable
    String fen;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    ChessPerftCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Position position = fen == null ? Position.start() : Position.fromFen(fen);
        try {
            console.println(Long.toString(position.perft(depth)));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
