package io.plykit.chess.search.explore;

import io.plykit.chess.Opening;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.PlyTest;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.plan.Planner;
import io.plykit.chess.search.position.PositionSearch;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.SegmentWork;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what was played in a position. A line counts once, at the first time that it gets there. It is immutable. */
public final class Explorer {
    /** The deepest tree. Its variations nest as deep, and PGN readers have their limits. */
    public static final int DEEPEST = 200;

    /** An answer, and what to tell the user besides. */
    public record Answer<T>(T value, List<Note> notes) {}

    private final Request games;
    private final PositionSearch position;

    /** Throws {@link FilterException} if the filters would mix a player's moves with the opponents'. */
    public Explorer(Planner.Exploring plan) {
        games = plan.games();
        position = new PositionSearch(plan.position());
        String mixing = mixingFilter(games);
        if (mixing != null) {
            String verb = mixing.equals("player") ? "use" : "add";
            throw new FilterException(
                    mixing,
                    "would mix a player's moves with the opponents'; " + verb + " --white NAME or --black NAME");
        }
    }

    /** The filter that names a player without fixing the colour, or null. */
    private static @Nullable String mixingFilter(Request request) {
        boolean hasId = false;
        boolean fixesColor = false;
        for (Node part : request.condition().conjuncts()) {
            if (part instanceof TagTest test) {
                boolean isName = test.value() instanceof ValueTest.Name;
                if (isName && test.tags().equals(TagTest.PLAYERS)) {
                    return "player";
                }
                fixesColor |= isName;
                hasId |= test.tags().equals(TagTest.FIDE_IDS);
            }
        }
        return hasId && !fixesColor ? "fide-id" : null;
    }

    /** Chooses the games in which the position is looked for. */
    public Request games() {
        return games;
    }

    public Answer<PositionCounts> moves(Scan scan) throws IOException {
        var counts = new PositionCounts();
        return new Answer<>(
                counts,
                scan.run(games, usesSegments(scan) ? new OpeningMoves(position) : this::countsOf, counts::add)
                        .notes());
    }

    /** A segment's matches come without their places, so not if one must know which were chosen as mirror images. */
    private boolean usesSegments(Scan scan) {
        Reaches chosenBy = games.position();
        return scan.isIndexed()
                && (chosenBy == null
                        || !chosenBy.has(Reaches.Option.EITHER_COLOR)
                        || chosenBy.tests().equals(position.reaches().tests()));
    }

    /** The opening of the position: the last one on the way, if moves lead there. */
    public Optional<Opening> opening(PositionCounts counts) {
        PlyTest.Placement root = Objects.requireNonNull(position.reaches().placement());
        if (root.moves() != null) {
            return Opening.of(root.moves());
        }
        // A name belongs to a position with its rights, and a short FEN leaves those to the games.
        return root.namesRights()
                ? Opening.of(Bridge.position(root.board()))
                : counts.moves().stream().findFirst().flatMap(move -> Opening.of(move.position()));
    }

    /** Counts the lines of one batch's matches that reach the position. */
    public PositionCounts countsOf(Matches matches) throws IOException {
        return PositionCounts.of(new Arrivals(matches, position, 1));
    }

    /** The tree from the position, some plies deep, with the moves that at least some games played. */
    public Answer<MoveTree> tree(Scan scan, int depth, long fewestGames) throws IOException {
        PlyTest.Placement root = Objects.requireNonNull(position.reaches().placement());
        if (depth < 1 || depth > DEEPEST) {
            throw new FilterException("depth", "takes from 1 to " + DEEPEST + " plies, as in --depth 8");
        } else if (fewestGames < 1) {
            throw new FilterException("min-games", "must be at least 1, as in --min-games 10");
        } else if (!root.namesTurn()) {
            throw new FilterException("fen", "needs the side to move for a tree: add w or b after the placement");
        }
        var lines = new Continuations();
        Scan.Work<Continuations> work = matches -> Continuations.of(new Arrivals(matches, position, depth));
        Scan.Outcome outcome = scan.run(games, usesSegments(scan) ? SegmentWork.withoutPlaces(work) : work, lines::add);
        return new Answer<>(MoveTree.of(lines, fewestGames, root.board(), root.moves()), outcome.notes());
    }
}
