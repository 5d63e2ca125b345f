package io.plykit.chess.search.explore;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines that were played from one position.
 *
 * @param leadIn the moves that led from the start to that position, if they are known
 */
public record MoveTree(Position start, List<Move> leadIn, Score score, List<Branch> branches) {
    /** One move of a position. Like the first moves, its replies have the most played first. */
    public record Branch(Move move, String uci, String san, Score score, List<Branch> replies) {}

    /** The tree begins with the moves that led to the position, if they are given and allow all that was played. */
    static MoveTree of(Continuations continuations, long fewestGames, Board position, @Nullable Game leadIn) {
        Board reached = continuations.root();
        boolean usesLeadIn = leadIn != null && (reached == null || hasAllRightsOf(position, reached));
        Board root = usesLeadIn || reached == null ? position : reached;
        var lines = new LineSorter(continuations, fewestGames);
        return leadIn != null && usesLeadIn
                ? new MoveTree(leadIn.startPosition(), leadIn.moves(), lines.score(), lines.branches(root))
                : new MoveTree(Bridge.position(root), List.of(), lines.score(), lines.branches(root));
    }

    private static boolean hasAllRightsOf(Board board, Board other) {
        return (other.castling & ~board.castling) == 0 && (other.enPassant & ~board.enPassant) == 0;
    }

    /** One game, in which the most played move goes on and the others are its variations. */
    public PgnGame toGame() {
        Deque<PgnMove> line = bestLine(branches);
        for (int ply = leadIn.size() - 1; ply >= 0; ply--) {
            line.addFirst(PgnMove.of(leadIn.get(ply)));
        }
        return PgnGame.of(start, List.copyOf(line), Result.UNKNOWN)
                .withTag("Event", "Opening tree")
                .withComment(score.toString());
    }

    private static Deque<PgnMove> bestLine(List<Branch> branches) {
        if (branches.isEmpty()) {
            return new ArrayDeque<>();
        }
        Deque<PgnMove> best = lineOf(branches.get(0));
        for (Branch other : branches.subList(1, branches.size())) {
            best.addFirst(best.removeFirst().withVariation(List.copyOf(lineOf(other))));
        }
        return best;
    }

    private static Deque<PgnMove> lineOf(Branch branch) {
        Deque<PgnMove> line = bestLine(branch.replies);
        line.addFirst(PgnMove.of(branch.move).withComment(branch.score.toString()));
        return line;
    }
}
