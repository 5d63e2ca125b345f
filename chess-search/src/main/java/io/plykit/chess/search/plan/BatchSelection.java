package io.plykit.chess.search.plan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.GameTest.OfBatch;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.position.GameFinder;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Carries out a {@link Plan} on one batch. */
final class BatchSelection {
    private final Plan plan;
    private final Batch batch;
    private final BitSet searched;
    private final Diagnostics diagnostics;
    private final BatchTags tags;

    BatchSelection(Plan plan, Batch batch, BitSet searched, Diagnostics diagnostics) {
        this.plan = plan;
        this.batch = batch;
        this.searched = searched;
        this.diagnostics = diagnostics;
        tags = new BatchTags(batch, searched, diagnostics, plan.charset());
    }

    Matches matches() throws IOException {
        var matches = new Matches(batch, diagnostics);
        for (Node numbers : plan.numbers()) {
            searched.and(passing(numbers));
        }
        if (searched.isEmpty()) {
            return matches;
        }
        BitSet candidates = passing(new Node.And(plan.tags()));
        if (plan.position() == null && plan.perGame().isEmpty()) {
            matches.addAll(candidates);
        } else {
            addOneByOne(candidates, matches);
        }
        return matches;
    }

    /** The searched games for which a condition on tags and numbers holds. */
    private BitSet passing(Node condition) throws IOException {
        if (condition instanceof TagTest test) {
            return tags.passing(test);
        } else if (condition instanceof GameNumbers numbers) {
            return numbered(numbers.in(diagnostics.file().name()));
        }
        BitSet games = condition instanceof Node.Or ? new BitSet() : (BitSet) searched.clone();
        for (Node part : condition.parts()) {
            if (condition instanceof Node.And) {
                games.and(passing(part));
            } else if (condition instanceof Node.Or) {
                games.or(passing(part));
            } else {
                games.andNot(passing(part));
            }
        }
        return games;
    }

    private BitSet numbered(Ranges numbers) {
        var games = new BitSet(batch.size());
        for (int game = searched.nextSetBit(0); game >= 0; game = searched.nextSetBit(game + 1)) {
            games.set(game, numbers.contains(batch.gamesBefore() + game + 1));
        }
        return games;
    }

    private void addOneByOne(BitSet candidates, Matches matches) throws IOException {
        OfBatch failsAny = anyIs(false, plan.perGame());
        GameFinder position = null;
        if (plan.position() != null) {
            plan.position().dropUnreachable(batch, candidates);
            position = plan.position().in(batch);
        }
        for (int game = candidates.nextSetBit(0); game >= 0; game = candidates.nextSetBit(game + 1)) {
            int place = position == null ? Place.NONE : position.find(game);
            if (position != null && place == Place.NONE) {
                matches.noteNeverReached(game, position.sawOtherRights());
                continue;
            }
            boolean holds = !failsAny.holds(game);
            if (plan.needsMoves() && !batch.isReadable(game)) {
                diagnostics.noteUnreadable();
            } else if (holds) {
                matches.add(game, place);
            }
        }
    }

    private OfBatch testOf(Node condition) throws IOException {
        if (Planner.readsOnlyTags(condition)) {
            return passing(condition)::get;
        } else if (condition instanceof GameTest test) {
            return test.on(batch, plan.charset());
        } else if (condition instanceof Reaches reaches) {
            GameFinder position =
                    Objects.requireNonNull(plan.searches().get(reaches)).in(batch);
            return game -> position.find(game) != Place.NONE;
        }
        OfBatch decided = anyIs(!(condition instanceof Node.And), condition.parts());
        return condition instanceof Node.Or ? decided : game -> !decided.holds(game);
    }

    /** Tells whether any of these conditions is true, or else false, and tries none after that one. */
    private OfBatch anyIs(boolean wanted, List<Node> conditions) throws IOException {
        var tests = new OfBatch[conditions.size()];
        for (int i = 0; i < tests.length; i++) {
            tests[i] = testOf(conditions.get(i));
        }
        return game -> {
            for (OfBatch test : tests) {
                if (test.holds(game) == wanted) {
                    return true;
                }
            }
            return false;
        };
    }
}
