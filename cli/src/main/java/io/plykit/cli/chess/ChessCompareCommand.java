package io.plykit.cli.chess;

import io.plykit.chess.Game;
import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.archive.reading.NumberedGame;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Show what a file's games take under every codec, each game's code counted in whole bytes.",
        footer = {"", "Example:", "  plykit chess compare games.pgn"})
final class ChessCompareCommand extends Subcommand implements Callable<Integer> {
    /** The length of one game's code under each codec, or why it has none. */
    private record Measured(
            int plies, List<Integer> lengths, @Nullable String fault) {}

    @Parameters(paramLabel = "FILE", description = Input.KINDS)
    String file = "";

    @Mixin
    Threads threads = new Threads();

    private final List<GameCodec> codecs = GameCodec.all();
    private final long[] bytes = new long[codecs.size()];
    private long counted;
    private long plies;

    ChessCompareCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        GameReader reader = new GameReader().withThreads(threads.count(spec));
        try (Input input = new Input(console, file).withProgress("compare")) {
            long games = reader.forEach(input.source(), this::measure, game -> add(game, input));
            if (plies == 0) {
                throw new Failure(
                        games == 0 ? input.name() + ": " + Wording.NO_GAMES : "there are no moves to compare");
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
    private Measured measure(NumberedGame numbered) throws IOException {
        try {
            Game game = numbered.mainLine();
            List<Integer> lengths =
                    codecs.stream().map(codec -> codec.encode(game).length()).toList();
            return new Measured(game.plies(), lengths, null);
        } catch (PgnException | IllegalArgumentException e) {
            String place = e instanceof PgnException ? "" : "game " + numbered.number() + ": ";
            return new Measured(0, List.of(), place + e.getMessage());
        }
    }

    private void add(Measured game, Input input) {
        if (game.fault != null) {
            input.endProgress();
            console.warn("left out " + game.fault);
            return;
        }
        Arrays.setAll(bytes, codec -> bytes[codec] + game.lengths.get(codec));
        counted++;
        plies += game.plies;
    }
}
