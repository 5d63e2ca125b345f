package io.plykit.chess.search.explore;

import io.plykit.chess.Move;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.search.explore.MoveTree.Branch;
import io.plykit.chess.search.filter.FilterException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Makes the branches of a tree from many continuations, by sorting them move by move. */
final class LineSorter {
    private static final int MOST_MOVES = 250_000;

    private final Continuations continuations;
    private final long fewestGames;

    /** Each line's number, under its move at the ply by which its part of the array was last sorted. */
    private final long[] lines;

    private int moves;

    LineSorter(Continuations continuations, long fewestGames) {
        this.continuations = continuations;
        this.fewestGames = fewestGames;
        lines = new long[continuations.size()];
        Arrays.setAll(lines, line -> line);
    }

    Score score() {
        return score(0, lines.length);
    }

    List<Branch> branches(Board root) {
        return branches(root, 0, 0, lines.length);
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
                branches.add(branch(board, move, score, ply, start, end));
            }
        }
        branches.sort(Comparator.<Branch>comparingLong(branch -> -branch.score().games())
                .thenComparing(Branch::san));
        return branches;
    }

    private Branch branch(Board board, int packed, Score score, int ply, int from, int to) {
        if (++moves > MOST_MOVES) {
            throw new FilterException(
                    "depth", "gives a tree of more than 250,000 moves; lower it, or raise --min-games");
        }
        Board after = board.copy();
        after.play(packed);
        Move move = Bridge.move(board, packed);
        String uci = Bridge.position(board).uci(move);
        return new Branch(move, uci, SanWriter.spell(board, packed), score, branches(after, ply + 1, from, to));
    }

    private Score score(int from, int to) {
        var score = new Score();
        for (int at = from; at < to; at++) {
            continuations.addGamesTo(score, (int) lines[at]);
        }
        return score;
    }
}
