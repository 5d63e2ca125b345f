package io.plykit.chess.search;

import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.scan.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** After a search of positions has found nothing, names the flags that might change that. */
final class Hints {
    private static final SortAndLimit FIRST_MATCH = new SortAndLimit(false, SortAndLimit.ALL, 0, null, 1);

    /** A hint must not take as long as the search did, so it may look at only the start of each file. */
    private static final int GAMES_TRIED_FOR_VARIATIONS = 1000;

    private static final int GAMES_TRIED_IF_SLOW = 10_000;

    private Hints() {}

    /** The number of a search's matches, with its notes and any hints. */
    static Answer<Long> counted(Scan scan, Request request, Scan.Outcome outcome) throws IOException {
        var notes = new ArrayList<>(outcome.notes());
        notes.addAll(ifNothingMatched(scan, request, outcome.matches()));
        return new Answer<>(outcome.matches(), notes);
    }

    static List<Note> ifNothingMatched(Scan scan, Request request, long matches) throws IOException {
        Reaches position = request.position();
        if (matches > 0 || position == null || !scan.canReadAgain()) {
            return List.of();
        }
        var hints = new ArrayList<Note>();
        if (position.tests().size() > 1 && !position.has(Option.APART) && finds(scan, apart(scan, request, position))) {
            hints.add(new Note(
                    Note.Kind.HINT,
                    "the position filters must all hold at one ply; --apart finds games that have each at its own"));
        }
        if (!position.has(Option.VARIATIONS)
                && finds(scan, List.of(first(GAMES_TRIED_FOR_VARIATIONS), new GameTest.HasVariations()))) {
            hints.add(new Note(Note.Kind.HINT, "only main lines were searched; --variations searches the others too"));
        }
        return hints;
    }

    private static List<Node> apart(Scan scan, Request request, Reaches position) {
        Set<Option> options = EnumSet.of(Option.APART);
        options.addAll(position.options());
        var parts = new ArrayList<>(request.condition().conjuncts());
        parts.set(parts.indexOf(position), new Reaches(position.tests(), options));
        if (!scan.isCheapToReadAgain()) {
            parts.add(first(GAMES_TRIED_IF_SLOW));
        }
        return parts;
    }

    private static Node first(int games) {
        return new GameNumbers(new Ranges(List.of(new Ranges.Span(1, games))));
    }

    private static boolean finds(Scan scan, List<Node> parts) throws IOException {
        return scan.another()
                        .count(new Request(new Node.And(parts), FIRST_MATCH))
                        .matches()
                > 0;
    }
}
