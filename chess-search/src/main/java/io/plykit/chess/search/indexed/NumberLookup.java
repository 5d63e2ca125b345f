package io.plykit.chess.search.indexed;

import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.storage.NumberColumn;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.found.Diagnostics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A test of ratings, dates, opening codes or speeds.
 *
 * @param columns the number in each of them must pass
 * @param tags name them in the note on games that lack one
 */
record NumberLookup(List<Integer> columns, List<String> tags, IntPredicate test) implements TagLookup {
    static @Nullable NumberLookup of(TagTest test) {
        List<String> tags = test.tags();
        if (test.value() instanceof ValueTest.NumberIn ratings
                && TagTest.RATINGS.containsAll(tags)
                && (tags.size() == 1 || test.rule() == TagTest.Rule.BOTH)) {
            var columns = new ArrayList<Integer>();
            for (String tag : tags) {
                columns.add(StoredFacts.WHITE_RATING + TagTest.RATINGS.indexOf(tag));
            }
            return new NumberLookup(columns, tags, ratings.numbers()::contains);
        } else if (test.value() instanceof ValueTest.DateIn days && test.rule() == TagTest.Rule.FIRST_KNOWN) {
            return new NumberLookup(List.of(StoredFacts.DATE), tags.subList(0, 1), days::contains);
        } else if (test.value() instanceof ValueTest.EcoIn codes && tags.equals(List.of("ECO"))) {
            return new NumberLookup(List.of(StoredFacts.ECO), tags, codes.codes()::contains);
        } else if (test.value() instanceof ValueTest.SpeedIn wanted) {
            Speed[] speeds = Speed.values();
            return new NumberLookup(
                    List.of(StoredFacts.SPEED), tags, speed -> wanted.speeds().contains(speeds[speed]));
        }
        return null;
    }

    @Override
    public BitSet passing(Segment segment, BitSet among, BitSet searched, Diagnostics diagnostics) {
        var lacking = new BitSet(0);
        BitSet passing = among;
        for (int column : columns) {
            NumberColumn numbers = segment.numbers(column);
            lacking.or(numbers.unknown());
            passing = numbers.select(passing, test);
        }
        lacking.and(searched);
        diagnostics.noteLacking(tags, lacking.cardinality());
        return passing;
    }
}
