package io.plykit.cli.chess;

import io.plykit.chess.Position;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "perft",
        description = "Count the lines of legal play of a given length, on one thread and without a hash table.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit chess perft 6"})
final class ChessPerftCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "DEPTH", description = "The length, in plies.")
    int depth;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position. Default: the start of a game.")
    @Nullable
    String fen;

    ChessPerftCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        Position position = fen == null ? Position.start() : Position.fromFen(fen);
        try {
            console.println(Long.toString(position.perft(depth)));
        } catch (IllegalArgumentException e) {
            throw badUsage(e);
        }
    }
}
