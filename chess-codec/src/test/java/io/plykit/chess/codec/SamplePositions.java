package io.plykit.chess.codec;

import io.plykit.chess.Move;
import io.plykit.chess.Piece;
import io.plykit.chess.Position;
import io.plykit.chess.Role;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Positions for the tests of the short code and the key. */
final class SamplePositions {
    /** From random games of chess and Chess960 in which pawns are pushed and pieces are spared, so that many promote. */
    static final List<Position> PLAYED = played();

    static final List<String> OVERFULL = List.of(
            "rnbqkbnr/pppppppp/8/8/8/7P/PPPPPPPP/RNBQKBNR w KQkq -",
            "rnbqkbnr/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/RNBQKBNR b KQkq -",
            "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");

    private SamplePositions() {}

    /** The lines of a file of fixtures: a FEN of six fields, its code without and with the counters, and its key or -. */
    static List<String[]> frozen() throws IOException {
        try (var in = SamplePositions.class.getResourceAsStream("/positions-1.tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\t"))
                    .toList();
        }
    }

    private static List<Position> played() {
        var random = new Random(5);
        var positions = new ArrayList<Position>();
        for (int game = 0; game < 32; game++) {
            Position position = game % 2 == 0 ? Position.start() : Position.chess960(random.nextInt(960));
            for (int ply = 0; ply < 450 && position.perft(1) > 0; ply++) {
                positions.add(position);
                position = position.play(pick(position, random));
            }
            positions.add(position);
        }
        return positions;
    }

    private static Move pick(Position position, Random random) {
        // The generator promises no order, and these games must stay the same.
        List<Move> moves = position.legalMoves().stream()
                .sorted(Comparator.comparing(Move::toString))
                .toList();
        while (true) {
            Move move = moves.get(random.nextInt(moves.size()));
            Role role = position.pieceAt(move.from()).map(Piece::role).orElseThrow();
            Role victim = position.pieceAt(move.to()).map(Piece::role).orElse(null);
            boolean wasteful = victim != null && (role != Role.PAWN || victim != Role.PAWN);
            int oneIn = wasteful ? 20_000 : victim != null ? 1 : role == Role.PAWN ? 3 : role == Role.KING ? 60 : 20;
            if (random.nextInt(oneIn) == 0 && (!position.play(move).isCheck() || random.nextInt(100) == 0)) {
                return move;
            }
        }
    }
}
