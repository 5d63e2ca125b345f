package io.plykit.chess.search.explore;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.PositionFilter;
import io.plykit.chess.search.scan.Scan;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/**
 * Says what was played in the position that {@code --moves} or {@code --fen} gives, or else at the start. A game counts
 * once, at the first time that it reaches the position. It is immutable.
 */
public final class Explorer {
    /** The deepest tree. Its variations nest as deep, and PGN readers have their limits. */
    public static final int DEEPEST = 200;

    /** An answer, and what to tell the user besides, one sentence each. */
    public record Answer<T>(T value, List<String> notes) {}

    /** What chooses the games, and what then finds the position in them. */
    private final Criteria selection;

    private final Criteria place;
    private final PositionFilter position;
    private final Board board;

    /** Throws {@link FilterException} if the filters would mix a player's moves with the opponents'. */
    public Explorer(Criteria criteria) {
        criteria.check();
        if (criteria.has("player")) {
            throw new FilterException(
                    "player", "would mix a player's moves with the opponents'; use --white NAME or --black NAME");
        } else if (criteria.has("fide-id") && !criteria.has("white") && !criteria.has("black")) {
            throw new FilterException(
                    "fide-id", "would mix a player's moves with the opponents'; add --white NAME or --black NAME");
        }
        Criteria located = criteria.hasPosition() ? criteria : criteria.with("moves", "");
        boolean namesPosition = located.wholePosition() != null;
        place = namesPosition ? located : Criteria.NONE.with("moves", "");
        position = Objects.requireNonNull(place.positionFilter());
        board = Objects.requireNonNull(place.wholePosition());
        // If nothing else depends on which games reach the position, finding it once is enough.
        boolean findsOnce = namesPosition && located.choice().keepsAll() && !located.has("material");
        selection = findsOnce ? located.withoutPosition() : located;
    }

    public Answer<PositionCounts> moves(Scan scan) throws IOException {
        var counts = new PositionCounts();
        Scan.Outcome outcome = scan.run(selection, matches -> countsOf(matches, scan), counts::add);
        return new Answer<>(counts, outcome.notes());
    }

    /** Counts those of one batch's matches that reach the position, for a caller that runs the scan itself. */
    public PositionCounts countsOf(Matches matches, Scan scan) throws IOException {
        return PositionCounts.of(arrivals(matches, scan));
    }

    /** The tree from the position as one game, some plies deep, with the moves that at least some games played. */
    public Answer<PgnGame> tree(Scan scan, int depth, long fewestGames) throws IOException {
        checkTree(depth, fewestGames);
        var lines = new Continuations();
        Scan.Outcome outcome =
                scan.run(selection, matches -> Continuations.of(arrivals(matches, scan), depth), lines::add);
        return new Answer<>(new MoveTree(lines, fewestGames).toGame(board, place.typedMoves()), outcome.notes());
    }

    private void checkTree(int depth, long fewestGames) {
        if (depth < 1 || depth > DEEPEST) {
            throw new FilterException("depth", "takes from 1 to " + DEEPEST + " plies, as in --depth 8");
        } else if (fewestGames < 1) {
            throw new FilterException("min-games", "must be at least 1, as in --min-games 10");
        } else if (!place.namesSideToMove()) {
            throw new FilterException("fen", "needs the side to move for a tree: add w or b after the placement");
        }
    }

    private Arrivals arrivals(Matches matches, Scan scan) throws IOException {
        int side = place.namesSideToMove() && !place.has("either-color")
                ? PositionPattern.colorToMove(board)
                : Arrivals.EITHER_SIDE;
        return new Arrivals(matches, position, side, scan.usesShortcuts());
    }
}
