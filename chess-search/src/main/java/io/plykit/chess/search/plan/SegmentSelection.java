package io.plykit.chess.search.plan;

import io.plykit.chess.Result;
import io.plykit.chess.index.segment.PositionLookup;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.indexed.StoredFacts;
import io.plykit.chess.search.indexed.TagLookup;
import io.plykit.chess.search.indexed.TextLookup;
import io.plykit.chess.search.position.GameFinder;
import io.plykit.chess.search.position.PositionSearch;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;

/**
 * Carries out an {@link IndexPlan} on one segment, a set of games at a time. Each step looks only at the games that are
 * left: names first, which have lists; then what the index knows of the position; then the other tags, and results; and
 * last the moves of the games that are still in doubt. It makes the same notes as a {@link BatchSelection}.
 */
final class SegmentSelection {
    private final IndexPlan lookups;
    private final Plan plan;
    private final SegmentBatch batch;
    private final Segment segment;
    private final Diagnostics diagnostics;
    private final BitSet searched;

    SegmentSelection(IndexPlan lookups, SegmentBatch batch, int firstGames, Diagnostics diagnostics) {
        this.lookups = lookups;
        this.batch = batch;
        this.diagnostics = diagnostics;
        plan = lookups.plan();
        segment = batch.segment();
        searched = new BitSet(firstGames);
        searched.set(0, firstGames);
    }

    BitSet matches() throws IOException {
        for (Node numbers : plan.numbers()) {
            searched.and(holding(numbers, searched));
        }
        if (searched.isEmpty()) {
            return searched;
        }
        BitSet left = withTags((BitSet) searched.clone(), true);
        BitSet unreadable = plan.needsMoves() ? segment.unreadable() : new BitSet(0);
        unreadable.and(left);
        PositionSearch position = plan.position();
        BitSet inDoubt = new BitSet(0);
        if (position != null) {
            left.andNot(unreadable);
            PositionLookup.Found found = lookUp(position, left);
            inDoubt = found.possible();
            left = found.certain();
            left.or(inDoubt);
            left.or(unreadable);
        }
        left = withTags(left, false);
        unreadable.and(left);
        for (int games = unreadable.cardinality(); games > 0; games--) {
            diagnostics.noteUnreadable();
        }
        left.andNot(unreadable);
        // The note on other rights counts games whatever the tests after the position say of them.
        boolean comparesRights = position != null && position.reaches().has(Reaches.Option.EXACT);
        int cheap = 0;
        while (!comparesRights
                && cheap < plan.perGame().size()
                && Planner.isCheap(plan.perGame().get(cheap))) {
            left = holding(plan.perGame().get(cheap++), left);
        }
        if (position != null) {
            inDoubt.and(left);
            left.andNot(missing(position, inDoubt, comparesRights));
        }
        for (Node condition : plan.perGame().subList(cheap, plan.perGame().size())) {
            left = holding(condition, left);
        }
        return left;
    }

    /** Applies the plan's tests of names and events, or else its other tests of tags. It may return the set it is given. */
    private BitSet withTags(BitSet among, boolean ofText) throws IOException {
        BitSet left = among;
        for (Node condition : plan.tags()) {
            if ((condition instanceof TagTest test && lookups.tags.get(test) instanceof TextLookup) == ofText) {
                left = holding(condition, left);
            }
        }
        return left;
    }

    /** Those of some games for which a condition holds, in a new set. Tests of tags make their notes even for no games. */
    private BitSet holding(Node condition, BitSet among) throws IOException {
        if (condition instanceof TagTest test) {
            return passing(test, among);
        } else if (condition instanceof GameNumbers numbers) {
            return numbered(numbers.in(diagnostics.file().name()), among);
        } else if (condition instanceof GameTest test) {
            return passing(test, among);
        } else if (condition instanceof Reaches reaches) {
            PositionSearch position = Objects.requireNonNull(plan.searches().get(reaches));
            PositionLookup.Found found = lookUp(position, among);
            found.certain().or(found.possible());
            found.certain().andNot(missing(position, found.possible(), false));
            return found.certain();
        }
        // For "or" and "not", these are the games for which no part has held so far.
        var left = (BitSet) among.clone();
        for (Node part : condition.parts()) {
            if (condition instanceof Node.And) {
                left = holding(part, left);
            } else {
                left.andNot(holding(part, left));
            }
        }
        if (condition instanceof Node.Or) {
            left.xor(among);
        }
        return left;
    }

    private BitSet passing(TagTest test, BitSet among) throws IOException {
        TagLookup lookup = lookups.tags.get(test);
        if (lookup != null) {
            return lookup.passing(segment, among, searched, diagnostics);
        }
        BitSet passing = new BatchTags(batch, searched, diagnostics, plan.charset()).passing(test);
        passing.and(among);
        return passing;
    }

    private BitSet numbered(Ranges numbers, BitSet among) throws IOException {
        long first = batch.gamesBefore() + 1;
        return numbers.covers(first, first + batch.size() - 1)
                ? (BitSet) among.clone()
                : oneByOne(game -> numbers.contains(first + game), among);
    }

    private BitSet passing(GameTest test, BitSet among) throws IOException {
        if (among.isEmpty()) {
            return new BitSet(0);
        } else if (test instanceof GameTest.ResultIn wanted) {
            byte[] passes = new byte[Result.values().length];
            wanted.results().forEach(result -> passes[result.ordinal()] = 1);
            return segment.results().select(among, passes);
        } else if (test instanceof GameTest.OpeningIn wanted) {
            return segment.numbers(StoredFacts.OPENING).select(among, wanted.openings()::get);
        } else if (test instanceof GameTest.Unreadable || (test instanceof GameTest.EndsIn end && end.checkmate())) {
            BitSet stored = test instanceof GameTest.Unreadable ? segment.unreadable() : segment.checkmates();
            stored.and(among);
            return stored;
        }
        return oneByOne(test.on(batch, plan.charset()), among);
    }

    private static BitSet oneByOne(GameTest.OfBatch test, BitSet among) throws IOException {
        var passing = new BitSet(among.length());
        for (int game = among.nextSetBit(0); game >= 0; game = among.nextSetBit(game + 1)) {
            if (test.holds(game)) {
                passing.set(game);
            }
        }
        return passing;
    }

    private PositionLookup.Found lookUp(PositionSearch position, BitSet among) throws IOException {
        return Objects.requireNonNull(lookups.positions.get(position)).in(batch, among);
    }

    /** Replays some games, and returns those that do not reach a position. */
    private BitSet missing(PositionSearch position, BitSet games, boolean notesOtherRights) throws IOException {
        if (games.isEmpty()) {
            return games;
        }
        GameFinder finder = position.in(batch);
        return oneByOne(
                game -> {
                    boolean misses = finder.find(game) == Place.NONE;
                    if (misses && notesOtherRights && finder.sawOtherRights()) {
                        diagnostics.noteOtherRights();
                    }
                    return misses;
                },
                games);
    }
}
