package io.plykit.chess.search.plan;

import io.plykit.chess.Game;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.PlyTest;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.position.PositionSearch;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Decides how a condition is tested: what is read for it, in which order, and when a game can be left. */
public final class Planner {
    /**
     * How the explorer works.
     *
     * @param games chooses the games
     * @param position is then looked for in each of them, and has a placement
     */
    public record Exploring(Request games, Reaches position) {}

    private Planner() {}

    public static Plan plan(Node condition, Charset charset) {
        var numbers = new ArrayList<Node>();
        var tags = new ArrayList<Node>();
        var perGame = new ArrayList<Node>();
        var costly = new ArrayList<Node>();
        var searches = new IdentityHashMap<Reaches, PositionSearch>();
        PositionSearch position = null;
        for (Node part : condition.conjuncts()) {
            if ((part instanceof Node.Not not ? not.part() : part) instanceof GameNumbers) {
                numbers.add(part);
            } else if (readsOnlyTags(part)) {
                tags.add(part);
            } else if (position == null && part instanceof Reaches reaches) {
                position = new PositionSearch(reaches);
            } else {
                (isCheap(part) ? perGame : costly).add(part);
            }
        }
        for (Node leaf : new Node.And(costly).leaves()) {
            if (leaf instanceof Reaches reaches) {
                searches.put(reaches, new PositionSearch(reaches));
            }
        }
        perGame.addAll(costly);
        return new Plan(numbers, tags, position, perGame, searches, condition.needsMoves(), charset);
    }

    static boolean readsOnlyTags(Node condition) {
        for (Node leaf : condition.leaves()) {
            if (!(leaf instanceof TagTest || leaf instanceof GameNumbers)) {
                return false;
            }
        }
        return true;
    }

    static boolean isCheap(Node condition) {
        for (Node leaf : condition.leaves()) {
            if (leaf instanceof Reaches || (leaf instanceof GameTest test && !test.isCheap())) {
                return false;
            }
        }
        return true;
    }

    /**
     * Plans to explore the position that a request gives, with its rights, or else the start. An index finds the games
     * of a position quickly, so there the position chooses the games too.
     */
    public static Exploring exploring(Request request, Set<Option> optionsAtStart, boolean isIndexed) {
        return planExploring(
                request, optionsAtStart, isIndexed && request.keep().keepsAll());
    }

    /** The same where the games are listed too, and so must be exactly the request's matches. */
    public static Exploring exploringAndListing(Request request, Set<Option> optionsAtStart) {
        return planExploring(request, optionsAtStart, true);
    }

    private static Exploring planExploring(Request request, Set<Option> optionsAtStart, boolean needsEveryMatch) {
        var parts = new ArrayList<>(request.condition().conjuncts());
        for (int at = 0; at < parts.size(); at++) {
            if (parts.get(at) instanceof Reaches reaches && reaches.placement() != null) {
                Set<Option> options = EnumSet.of(Option.EXACT);
                options.addAll(reaches.options());
                parts.set(at, new Reaches(reaches.tests(), Set.copyOf(options)));
                boolean isApart = options.remove(Option.APART);
                var position = new Reaches(isApart ? List.of(reaches.placement()) : reaches.tests(), options);
                // If nothing else depends on which games reach the position, finding it once is enough.
                if (!isApart && !needsEveryMatch && request.keep().keepsAll()) {
                    parts.remove(at);
                }
                return new Exploring(new Request(new Node.And(parts), request.keep()), position);
            }
        }
        Set<Option> options = EnumSet.of(Option.EXACT);
        options.addAll(optionsAtStart);
        var start = new Reaches(List.of(PlyTest.Placement.after(Game.start())), options);
        if (request.position() == null && !needsEveryMatch && !request.keep().keepsAll()) {
            parts.add(start);
        }
        return new Exploring(new Request(new Node.And(parts), request.keep()), start);
    }
}
