package io.plykit.benchmarks.tictactoe;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.Computer;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Plays five in a row on 15 by 15 against the computer of the {@link Release}: {@code benchmarks/run
 * tictactoe.OpponentMatch [GAMES [MILLISECONDS]]}. Each opening is two to four random marks near the centre, and is
 * played twice, with the colours changed. The milliseconds are today's player's for a move. The release always has the
 * 700 of {@code ttt play}.
 */
public final class OpponentMatch {
    private static final Shape SHAPE = new Shape(15, 15, 5);
    private static final Duration RELEASED_LIMIT = Duration.ofMillis(700);
    private static final int OPENING_SIDE = 7;

    /** The points are 1 for a win of today's player, and a half for a draw. */
    private record Game(int side, double points, LongSummaryStatistics nanosForMoves) {}

    private final ClassLoader release;
    private final Duration limit;

    private OpponentMatch(ClassLoader release, Duration limit) {
        this.release = release;
        this.limit = limit;
    }

    public static void main(String[] args) throws IOException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        Duration limit = args.length > 1 ? Duration.ofMillis(Long.parseLong(args[1])) : RELEASED_LIMIT;
        URL[] jar = {Release.tictactoeJar().toUri().toURL()};
        try (var release = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            List<Game> games = IntStream.range(0, count)
                    .parallel()
                    .mapToObj(new OpponentMatch(release, limit)::play)
                    .toList();
            report("as X", games.stream().filter(game -> game.side == 1).toList());
            report("as O", games.stream().filter(game -> game.side == 2).toList());
            report("in all", games);
        }
    }

    private Game play(int number) {
        int side = 1 + number % 2;
        var game = new TicTacToe(SHAPE);
        var moves = new ArrayList<Square>();
        var nanos = new LongSummaryStatistics();
        List<Square> opening = opening(number / 2);
        while (game.status() == Status.PLAYING) {
            int player = 1 + moves.size() % 2;
            Square move;
            if (moves.size() < opening.size()) {
                move = opening.get(moves.size());
            } else if (player == side) {
                long start = System.nanoTime();
                move = Computer.move(SHAPE, moves, limit);
                nanos.accept(System.nanoTime() - start);
            } else {
                move = releasedMove(moves);
            }
            game.move(move.row(), move.col(), player);
            moves.add(move);
        }
        return new Game(side, game.winner() == side ? 1 : game.winner() == 0 ? 0.5 : 0, nanos);
    }

    private static List<Square> opening(int number) {
        int margin = (SHAPE.rows() - OPENING_SIDE) / 2;
        return new Random(number)
                .ints(0, OPENING_SIDE * OPENING_SIDE)
                .distinct()
                .limit(2 + number % 3)
                .mapToObj(cell -> new Square(margin + cell / OPENING_SIDE, margin + cell % OPENING_SIDE))
                .toList();
    }

    /** The release has classes of the same names in a loader of its own, so it is called by reflection. */
    private Square releasedMove(List<Square> moves) {
        try {
            Class<?> shape = release.loadClass(Shape.class.getName());
            Class<?> square = release.loadClass(Square.class.getName());
            var squares = new ArrayList<Object>();
            for (Square move : moves) {
                squares.add(square.getConstructor(int.class, int.class).newInstance(move.row(), move.col()));
            }
            Object board = shape.getConstructor(int.class, int.class, int.class)
                    .newInstance(SHAPE.rows(), SHAPE.cols(), SHAPE.k());
            Object move = release.loadClass(Computer.class.getName())
                    .getMethod("move", shape, List.class, Duration.class)
                    .invoke(null, board, squares, RELEASED_LIMIT);
            return new Square((int) square.getMethod("row").invoke(move), (int)
                    square.getMethod("col").invoke(move));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the release's computer cannot be called", e);
        }
    }

    private static void report(String name, List<Game> games) {
        var nanos = new LongSummaryStatistics();
        games.forEach(game -> nanos.combine(game.nanosForMoves));
        System.out.printf(
                Locale.ROOT,
                "%s: %d won, %d drawn, %d lost, %.1f%%; a move took %.0f ms on average and %.0f ms at most%n",
                name,
                games.stream().filter(game -> game.points == 1).count(),
                games.stream().filter(game -> game.points == 0.5).count(),
                games.stream().filter(game -> game.points == 0).count(),
                100 * games.stream().mapToDouble(Game::points).average().orElse(0),
                nanos.getAverage() / 1e6,
                nanos.getMax() / 1e6);
    }
}
