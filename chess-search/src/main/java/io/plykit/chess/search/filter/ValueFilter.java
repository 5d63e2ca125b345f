package io.plykit.chess.search.filter;

import static io.plykit.chess.search.filter.BatchTags.PASSES;
import static io.plykit.chess.search.filter.BatchTags.UNKNOWN;

import io.plykit.chess.search.filter.BatchTags.ValueTest;
import io.plykit.chess.search.filter.BatchTags.Verdicts;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/** A test of the value of one tag, or of two. It notes how many games lack what it reads. */
record ValueFilter(List<String> names, Rule rule, ValueTest test) implements TagFilter {
    /** How the verdicts on two tags combine. */
    enum Rule {
        EITHER,
        BOTH,
        /** The second tag counts only where the first is unknown. */
        FIRST_KNOWN
    }

    ValueFilter(String name, ValueTest test) {
        this(List.of(name), Rule.EITHER, test);
    }

    @Override
    public BitSet matching(BatchTags tags) throws IOException {
        return rule == Rule.FIRST_KNOWN ? matchingFirstKnown(tags) : combine(tags, tags.judge(names, test));
    }

    BitSet combine(BatchTags tags, Verdicts[] verdicts) throws IOException {
        BitSet passing = verdicts[0].gamesWith(PASSES);
        BitSet lacking = verdicts[0].gamesWith(UNKNOWN);
        if (verdicts.length > 1) {
            lacking.or(verdicts[1].gamesWith(UNKNOWN));
            if (rule == Rule.EITHER) {
                passing.or(verdicts[1].gamesWith(PASSES));
            } else if (!passing.isEmpty()) {
                passing.and(verdicts[1].gamesWith(PASSES));
            }
        }
        tags.notes.noteLacking(names, lacking.cardinality());
        return passing;
    }

    private BitSet matchingFirstKnown(BatchTags tags) throws IOException {
        Verdicts first = tags.judge(names.subList(0, 1), test)[0];
        BitSet passing = first.gamesWith(PASSES);
        BitSet lacking = first.gamesWith(UNKNOWN);
        if (!lacking.isEmpty()) {
            Verdicts second = tags.judge(names.subList(1, 2), test)[0];
            BitSet alsoPassing = second.gamesWith(PASSES);
            alsoPassing.and(lacking);
            passing.or(alsoPassing);
            lacking.and(second.gamesWith(UNKNOWN));
        }
        tags.notes.noteLacking(names.subList(0, 1), lacking.cardinality());
        return passing;
    }
}
