package io.plykit.chess.search;

import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.pgn.PgnMove;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One line of a game from its start, as letters on squares. It shares no code with the search. */
record NaiveLine(List<Position> positions, List<String> boards, List<String> sans, boolean isMirrored) {
    /** The main line first, and then every variation. */
    static List<NaiveLine> allOf(NaiveGame game) {
        var lines = new ArrayList<NaiveLine>();
        add(List.of(game.pgn().game().startPosition()), List.of(), game.pgn().moves(), lines);
        return lines;
    }

    private static void add(List<Position> before, List<String> played, List<PgnMove> moves, List<NaiveLine> lines) {
        var positions = new ArrayList<>(before);
        var sans = new ArrayList<>(played);
        var variations = new ArrayList<NaiveLine>();
        for (PgnMove annotated : moves) {
            annotated.variations().forEach(variation -> add(positions, sans, variation, variations));
            Move move = annotated.move();
            Position last = positions.get(positions.size() - 1);
            sans.add(last.san(move).replaceAll("[+#]", ""));
            positions.add(last.play(move));
        }
        lines.add(new NaiveLine(
                positions, positions.stream().map(NaiveGame::board).toList(), sans, false));
        lines.addAll(variations);
    }

    NaiveLine mirrored() {
        List<String> turned = sans.stream()
                .map(san -> san.chars()
                        .map(c -> Character.isDigit(c) ? '1' + '8' - c : c)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString())
                .toList();
        return new NaiveLine(positions, boards.stream().map(NaiveGame::mirrored).toList(), turned, true);
    }

    boolean has(int ply) {
        return ply >= 0 && ply < boards.size();
    }

    char at(int ply, int square) {
        return boards.get(ply).charAt(square);
    }

    boolean isWhiteToMove(int ply) {
        return boards.get(ply).endsWith("w");
    }

    static long squares(IntPredicate test) {
        return IntStream.range(0, 64)
                .filter(test)
                .mapToLong(square -> 1L << square)
                .sum();
    }

    /** The square that the move from a ply leaves, or else the one that it reaches. In castling they are the king's. */
    long moveSquare(int ply, boolean origin) {
        if (!has(ply + 1) || sans.get(ply).equals("--")) {
            return 0;
        }
        boolean white = isWhiteToMove(ply);
        String san = sans.get(ply);
        if (san.startsWith("O-O")) {
            return 1L << boards.get(origin ? ply : ply + 1).indexOf(white ? 'K' : 'k');
        }
        int own = origin ? ply : ply + 1;
        return squares(square -> at(ply, square) != at(ply + 1, square)
                && at(own, square) != '.'
                && Character.isUpperCase(at(own, square)) == white);
    }

    boolean attacks(int ply, int from, int to) {
        return attacks(boards.get(ply), from, to);
    }

    private static boolean attacks(String board, int from, int to) {
        int files = to % 8 - from % 8;
        int ranks = to / 8 - from / 8;
        int distance = Math.max(Math.abs(files), Math.abs(ranks));
        boolean straight = files == 0 || ranks == 0;
        boolean diagonal = Math.abs(files) == Math.abs(ranks);
        boolean isFree = (straight || diagonal)
                && IntStream.range(1, distance).allMatch(i -> board.charAt(from + i * (to - from) / distance) == '.');
        return from != to
                && switch (board.charAt(from)) {
                    case 'P' -> ranks == 1 && Math.abs(files) == 1;
                    case 'p' -> ranks == -1 && Math.abs(files) == 1;
                    case 'N', 'n' -> Math.abs(files * ranks) == 2;
                    case 'B', 'b' -> diagonal && isFree;
                    case 'R', 'r' -> straight && isFree;
                    case 'Q', 'q' -> isFree;
                    case 'K', 'k' -> distance == 1;
                    default -> false;
                };
    }

    /** Whether taking a man off the board would let another enemy attack its king. */
    boolean isPinned(int ply, int square) {
        String board = boards.get(ply);
        boolean white = Character.isUpperCase(board.charAt(square));
        int king = board.indexOf(white ? 'K' : 'k');
        String without = board.substring(0, square) + '.' + board.substring(square + 1);
        return square != king
                && board.charAt(square) != '.'
                && IntStream.range(0, 64)
                        .anyMatch(enemy -> Character.isUpperCase(board.charAt(enemy)) != white
                                && attacks(without, enemy, king)
                                && !attacks(board, enemy, king));
    }

    /** The pawns for which some other pawn passes a test, or else those for which none does. */
    long pawnsWith(int ply, boolean wanted, PawnRelation relation) {
        return squares(pawn -> Character.toLowerCase(at(ply, pawn)) == 'p'
                && wanted
                        == IntStream.range(0, 64)
                                .anyMatch(other -> other != pawn
                                        && Character.toLowerCase(at(ply, other)) == 'p'
                                        && relation.test(
                                                at(ply, other) == at(ply, pawn),
                                                Math.abs(other % 8 - pawn % 8),
                                                (other / 8 - pawn / 8) * (at(ply, pawn) == 'P' ? 1 : -1))));
    }

    interface PawnRelation {
        boolean test(boolean sameColor, int filesApart, int ranksAhead);
    }
}
