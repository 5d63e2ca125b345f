package io.plykit.benchmarks;

import io.plykit.chess.Color;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.codec.PositionCode;
import io.plykit.chess.codec.PositionCodec;
import io.plykit.chess.codec.PositionKey;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The size of the code of every position in some PGN files, beside Lichess's binary FEN, and the speed of coding. */
public final class PositionBenchmark {
    private static final int TIMED = 50_000;
    private static final int ROUNDS = 7;
    private static final PositionCodec FOUR = PositionCodec.latest();
    private static final PositionCodec SIX = FOUR.withCounters();

    private static final class Sizes {
        final IntSummaryStatistics four = new IntSummaryStatistics();
        final IntSummaryStatistics six = new IntSummaryStatistics();
        long lichessFour;
        long lichessSix;

        void add(Position position, int fourBytes, int sixBytes) {
            four.accept(fourBytes);
            six.accept(sixBytes);
            int board = lichessBoard(position);
            lichessFour += board;
            lichessSix += board + lichessCounters(position);
        }

        void print(String name) {
            double count = (double) four.getCount();
            System.out.printf(
                    "| %s | %,d | %.2f | %d | %.2f | %.2f | %d | %.2f |%n",
                    name,
                    four.getCount(),
                    four.getAverage(),
                    four.getMax(),
                    lichessFour / count,
                    six.getAverage(),
                    six.getMax(),
                    lichessSix / count);
        }
    }

    private PositionBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.err.println("usage: benchmarks/run PositionBenchmark FILE.pgn...");
            System.exit(2);
        }
        System.out.println("| file | positions | four fields | worst | Lichess | six fields | worst | Lichess |");
        System.out.println("| --- | --- | --- | --- | --- | --- | --- | --- |");
        var all = new Sizes();
        var timed = new ArrayList<Position>();
        for (String name : args) {
            Path file = Path.of(name);
            var sizes = new Sizes();
            for (Position position : positions(file)) {
                int four = FOUR.encode(position).length();
                int six = SIX.encode(position).length();
                sizes.add(position, four, six);
                all.add(position, four, six);
                timed.add(position);
            }
            sizes.print(String.valueOf(file.getFileName()));
        }
        all.print("all");
        Collections.shuffle(timed, new Random(1));
        speeds(timed.subList(0, Math.min(TIMED, timed.size())));
    }

    private static void speeds(List<Position> positions) {
        System.out.println("\n| positions a second | FEN to text | text to FEN |\n| --- | --- | --- |");
        speed(
                "short code, four fields",
                positions.stream().map(Position::epd).toList(),
                FOUR::encode,
                code -> PositionCode.parse(code).decode().epd());
        speed(
                "short code, six fields",
                positions.stream().map(Position::fen).toList(),
                SIX::encode,
                code -> PositionCode.parse(code).decode().fen());
        speed(
                "key",
                positions.stream().map(Position::epd).toList(),
                PositionKey::of,
                key -> PositionKey.parse(key).decode().epd());
    }

    /** Prints the medians of several rounds, each of which must give every FEN back. */
    private static void speed(
            String name, List<String> fens, Function<Position, Object> encode, UnaryOperator<String> decode) {
        double[] encoding = new double[ROUNDS];
        double[] decoding = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            List<String> codes = fens.stream()
                    .map(fen -> encode.apply(Position.fromFen(fen)).toString())
                    .toList();
            long middle = System.nanoTime();
            List<String> again = codes.stream().map(decode).toList();
            decoding[round] = 1e9 * fens.size() / (double) (System.nanoTime() - middle);
            encoding[round] = 1e9 * fens.size() / (double) (middle - start);
            if (!again.equals(fens)) {
                throw new IllegalStateException(name + " did not give every position back");
            }
        }
        System.out.printf("| %s | %,.0f | %,.0f |%n", name, Bench.median(encoding), Bench.median(decoding));
    }

    /** The start of each game, and the position after each move of its main line. */
    private static List<Position> positions(Path file) throws IOException {
        var positions = new ArrayList<Position>();
        try (var reader = new PgnReader(Files.newInputStream(file))) {
            while (reader.next()) {
                try {
                    Game game = reader.game().game();
                    Position position = game.startPosition();
                    positions.add(position);
                    for (Move move : game.moves()) {
                        position = position.play(move);
                        positions.add(position);
                    }
                } catch (PgnException e) {
                    System.err.println(file + ": left out " + e.getMessage());
                }
            }
        }
        return positions;
    }

    /** Lichess's binary FEN has a 64-bit set of the occupied squares, and then half a byte for each. */
    private static int lichessBoard(Position position) {
        long pieces = position.epd()
                .chars()
                .takeWhile(c -> c != ' ')
                .filter(Character::isLetter)
                .count();
        return 8 + (int) (pieces + 1) / 2;
    }

    /** The halfmove clock and the ply follow in LEB128, unless the defaults tell them. The variant's byte is not counted. */
    private static int lichessCounters(Position position) {
        int ply = 2 * (position.moveNumber() - 1) + (position.turn() == Color.BLACK ? 1 : 0);
        int clock = position.halfmoveClock();
        return (clock > 0 || ply > 1 ? leb128(clock) : 0) + (ply > 1 ? leb128(ply) : 0);
    }

    private static int leb128(int value) {
        return (38 - Integer.numberOfLeadingZeros(value | 1)) / 7;
    }
}
