package io.plykit.cli.chess;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Game;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Games;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Show what a file's games take under every codec, each game's code counted in whole bytes.",
        footer = {"", "Example:", "  plykit chess compare games.pgn"})
final class ChessCompareCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An archive, or PGN, plain or compressed; - for standard input.")
    String file = "";

    @Mixin
    Help help = new Help();

    private final Console console;
    private final List<GameCodec> codecs = GameCodec.all();
    private final long[] bytes = new long[codecs.size()];
    private long counted;
    private long plies;

    ChessCompareCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try (Input input = new Input(console, file).withProgress("compare");
                Games games = Games.open(input, UTF_8)) {
            while (games.next()) {
                try {
                    add(games.game().game());
                } catch (PgnException | IllegalArgumentException e) {
                    input.endProgress();
                    console.warn("left out " + (e instanceof PgnException ? "" : "game " + games.number + ": ")
                            + e.getMessage());
                }
            }
            if (plies == 0) {
                throw games.number == 0 ? Games.missing(input, 1, 0) : new Failure("there are no moves to compare");
            }
        }
        console.println(Wording.format("%s, %d plies\n", Wording.games(counted), plies));
        console.println(Wording.format("%-8s %12s %14s %12s", "codec", "bits per ply", "bytes per game", "bytes"));
        for (int i = 0; i < bytes.length; i++) {
            console.println(Wording.format(
                    "%-8s %12.3f %14.1f %12d",
                    codecs.get(i).name(), 8.0 * bytes[i] / plies, (double) bytes[i] / counted, bytes[i]));
        }
        return 0;
    }

    /** A game that one codec refuses counts for none, so that the rows compare like with like. */
    private void add(Game game) {
        int[] lengths =
                codecs.stream().mapToInt(codec -> codec.encode(game).length()).toArray();
        Arrays.setAll(bytes, i -> bytes[i] + lengths[i]);
        counted++;
        plies += game.plies();
    }
}
