package io.plykit.benchmarks;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Bits per ply under each codec, in whole bytes a game, and what clocks add: {@code benchmarks/run CodeSizes}. */
public final class CodeSizes {
    private CodeSizes() {}

    public static void main(String[] args) throws IOException {
        Bench.row("file | codec | bits per ply | plies a second | bits per clock");
        try (var bench = new Bench(args)) {
            for (String name : Bench.DEV_FILES.subList(0, 3)) {
                var games = new ArrayList<Game>();
                try (var reader = new PgnReader(Files.newInputStream(bench.dev(name)))) {
                    while (reader.next()) {
                        games.add(reader.game().game());
                    }
                }
                measure(name, games);
            }
        }
    }

    private static void measure(String name, List<Game> games) {
        long plies = games.stream().mapToLong(Game::plies).sum();
        long clocks = games.stream()
                .flatMap(game -> game.clocks().stream())
                .filter(Optional::isPresent)
                .count();
        double indexBits = games.stream().mapToDouble(CodeSizes::indexBits).sum();
        Bench.row("%s | index among the legal moves | %.3f | |", name, indexBits / plies);
        for (GameCodec codec : GameCodec.all()) {
            long start = System.nanoTime();
            long bits = bits(codec, games);
            double speed = plies * 1e9 / (double) (System.nanoTime() - start);
            double perClock = clocks == 0 ? 0 : (double) (bits(codec.withClocks(), games) - bits) / clocks;
            Bench.row("%s | %s | %.3f | %,.0f | %.3f", name, codec, (double) bits / plies, speed, perClock);
        }
    }

    private static long bits(GameCodec codec, List<Game> games) {
        return 8 * games.stream().mapToLong(game -> codec.encode(game).length()).sum();
    }

    /** What the moves would take if every legal one were as likely, with nothing for the end or for rounding. */
    private static double indexBits(Game game) {
        double bits = 0;
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            bits += Math.log((double) position.perft(1)) / Math.log(2);
            position = position.play(move);
        }
        return bits;
    }
}
