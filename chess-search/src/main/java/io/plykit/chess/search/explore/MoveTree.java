package io.plykit.chess.search.explore;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.chess.search.filter.FilterException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one PGN game of many continuations. The most played move goes on, and the others are its variations. */
final class MoveTree {
    static final int MOST_MOVES = 250_000;

    /** One move of a position, and the lines that played it, which lie together in {@link #lines}. */
    private record Branch(int move, String san, Score score, int from, int to) {}

    private final Continuations continuations;
    private final long fewestGames;

    /** Each line's number, under its move at the ply by which its part of the array was last sorted. */
    private final long[] lines;

    private int moves;

    MoveTree(Continuations continuations, long fewestGames) {
        this.continuations = continuations;
        this.fewestGames = fewestGames;
        lines = new long[continuations.size()];
        Arrays.setAll(lines, line -> line);
    }

    /** The game begins with the moves that led to the position, if they are given and allow all that was played. */
    PgnGame toGame(Board position, @Nullable Game leadIn) {
        Board reached = continuations.root();
        boolean usesLeadIn = leadIn != null && (reached == null || hasAllRightsOf(position, reached));
        Board root = usesLeadIn || reached == null ? position : reached;
        Deque<PgnMove> line = bestLine(root, 0, 0, lines.length);
        Position start = Bridge.position(root);
        if (leadIn != null && usesLeadIn) {
            List<Move> moves = leadIn.moves();
            for (int ply = moves.size() - 1; ply >= 0; ply--) {
                line.addFirst(PgnMove.of(moves.get(ply)));
            }
            start = leadIn.startPosition();
        }
        return PgnGame.of(start, List.copyOf(line), Result.UNKNOWN)
                .withTag("Event", "Opening tree")
                .withComment(score(0, lines.length).toString());
    }

    private static boolean hasAllRightsOf(Board board, Board other) {
        return (other.castling & ~board.castling) == 0 && (other.enPassant & ~board.enPassant) == 0;
    }

    private Deque<PgnMove> bestLine(Board board, int ply, int from, int to) {
        List<Branch> branches = branches(board, ply, from, to);
        if (branches.isEmpty()) {
            return new ArrayDeque<>();
        }
        Deque<PgnMove> best = lineOf(branches.get(0), board, ply);
        for (Branch other : branches.subList(1, branches.size())) {
            best.addFirst(best.removeFirst().withVariation(List.copyOf(lineOf(other, board, ply))));
        }
        return best;
    }

    private Deque<PgnMove> lineOf(Branch branch, Board board, int ply) {
        if (++moves > MOST_MOVES) {
            throw new FilterException(
                    "depth", "gives a tree of more than 250,000 moves; lower it, or raise --min-games");
        }
        Board after = board.copy();
        after.play(branch.move);
        Deque<PgnMove> line = bestLine(after, ply + 1, branch.from, branch.to);
        line.addFirst(PgnMove.of(Bridge.move(board, branch.move)).withComment(branch.score.toString()));
        return line;
    }

    /** The moves that enough games played, the most played first and then by SAN. */
    private List<Branch> branches(Board board, int ply, int from, int to) {
        for (int at = from; at < to; at++) {
            lines[at] = (long) continuations.move((int) lines[at], ply) << 32 | (int) lines[at];
        }
        Arrays.sort(lines, from, to);
        var branches = new ArrayList<Branch>();
        for (int start = from, end = from; start < to; start = end) {
            int move = (int) (lines[start] >> 32);
            while (end < to && lines[end] >> 32 == move) {
                end++;
            }
            Score score = score(start, end);
            // One game cannot offer two different captures en passant, so the later of such lines has no place here.
            if (move != Continuations.NO_MOVE && score.games() >= fewestGames && board.isLegal(move)) {
                branches.add(new Branch(move, SanWriter.spell(board, move), score, start, end));
            }
        }
        branches.sort(Comparator.<Branch>comparingLong(branch -> -branch.score.games())
                .thenComparing(Branch::san));
        return branches;
    }

    private Score score(int from, int to) {
        var score = new Score();
        for (int at = from; at < to; at++) {
            continuations.addGamesTo(score, (int) lines[at]);
        }
        return score;
    }
}
