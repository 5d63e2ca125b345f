package io.plykit.chess.search.plan;

import static io.plykit.chess.search.condition.ValueTest.PASSES;
import static io.plykit.chess.search.condition.ValueTest.RESEMBLES;
import static io.plykit.chess.search.condition.ValueTest.UNDECODABLE;
import static io.plykit.chess.search.condition.ValueTest.UNKNOWN;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Spellings;
import io.plykit.chess.search.times.TimeControls;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;

/**
 * Applies tests of tags to some games of a batch. Each distinct value gets a verdict once, and the games are looked at
 * only if some value has the verdict that is asked for. Every test sees all these games, so that its notes depend
 * neither on the other tests nor on how the games are cut into batches.
 */
final class BatchTags {
    private final Batch batch;
    private final BitSet games;
    private final Diagnostics diagnostics;
    private final Charset charset;

    BatchTags(Batch batch, BitSet games, Diagnostics diagnostics, Charset charset) {
        this.batch = batch;
        this.games = games;
        this.diagnostics = diagnostics;
        this.charset = charset;
    }

    /** The games that pass, in a set that the caller may change. */
    BitSet passing(TagTest test) throws IOException {
        if (test.rule() == TagTest.Rule.FIRST_KNOWN) {
            return passingFirstKnown(test);
        }
        String label = test.value() instanceof ValueTest.Name name ? name.label() : null;
        Verdicts[] tags = judge(test.tags(), test.value(), label != null && diagnostics.seeksNearNames(label));
        BitSet passing = tags[0].gamesWith(PASSES);
        BitSet lacking = tags[0].gamesWith(UNKNOWN);
        if (tags.length > 1) {
            lacking.or(tags[1].gamesWith(UNKNOWN));
            if (test.rule() == TagTest.Rule.EITHER) {
                passing.or(tags[1].gamesWith(PASSES));
            } else if (!passing.isEmpty()) {
                passing.and(tags[1].gamesWith(PASSES));
            }
        }
        if (test.value() instanceof ValueTest.SpeedIn wanted) {
            addBySpeed(tags[0].gamesWith(ValueTest.DEPENDS_ON_CLOCKS), wanted, passing);
        } else if (test.value() instanceof ValueTest.Name name) {
            if (label == null) {
                return passing;
            }
            diagnostics.noteSpellings(label, spellings(name, tags));
        }
        diagnostics.noteLacking(test.tags(), lacking.cardinality());
        return passing;
    }

    private void addBySpeed(BitSet undecided, ValueTest.SpeedIn wanted, BitSet passing) throws IOException {
        var controls = new TimeControls(batch);
        for (int game = undecided.nextSetBit(0); game >= 0; game = undecided.nextSetBit(game + 1)) {
            passing.set(game, wanted.speeds().contains(controls.speed(game)));
        }
    }

    private BitSet passingFirstKnown(TagTest test) throws IOException {
        Verdicts first = judge(test.tags().subList(0, 1), test.value(), false)[0];
        BitSet passing = first.gamesWith(PASSES);
        BitSet lacking = first.gamesWith(UNKNOWN);
        if (!lacking.isEmpty()) {
            Verdicts second = judge(test.tags().subList(1, 2), test.value(), false)[0];
            BitSet alsoPassing = second.gamesWith(PASSES);
            alsoPassing.and(lacking);
            passing.or(alsoPassing);
            lacking.and(second.gamesWith(UNKNOWN));
        }
        diagnostics.noteLacking(test.tags().subList(0, 1), lacking.cardinality());
        return passing;
    }

    private Verdicts[] judge(List<String> names, ValueTest test, boolean seeksNearNames) throws IOException {
        var judged = new Verdicts[names.size()];
        for (int i = 0; i < judged.length; i++) {
            TagColumn column = batch.tag(names.get(i));
            judged[i] = i > 0 && column.sharesValuesWith(judged[0].column)
                    ? new Verdicts(column, judged[0].byValue, judged[0].union)
                    : judge(column, test, seeksNearNames);
            int first = judged[i].gamesWith(UNDECODABLE).nextSetBit(0);
            if (first >= 0) {
                diagnostics.noteUndecodable(batch.gamesBefore() + first + 1);
            }
        }
        return judged;
    }

    private Verdicts judge(TagColumn column, ValueTest test, boolean seeksNearNames) {
        byte[] byValue = new byte[column.valueCount() + 1];
        byValue[0] = UNKNOWN;
        int union = 0;
        for (int id = 0; id < byValue.length - 1; id++) {
            int verdict = seeksNearNames
                    ? ((ValueTest.Name) test).verdict(column, id, charset, true)
                    : test.verdict(column, id, charset);
            byValue[id + 1] = (byte) verdict;
            union |= verdict;
        }
        return new Verdicts(column, byValue, union);
    }

    private Spellings spellings(ValueTest.Name test, Verdicts[] tags) throws IOException {
        var spellings = new Spellings(test.name());
        for (Verdicts tag : tags) {
            count(tag, PASSES, spellings);
            count(tag, RESEMBLES, spellings);
        }
        return spellings;
    }

    private void count(Verdicts tag, int verdict, Spellings spellings) throws IOException {
        BitSet found = tag.gamesWith(verdict);
        if (found.isEmpty()) {
            return;
        }
        int[] ids = tag.column.ids();
        int[] counts = new int[tag.column.valueCount()];
        for (int game = found.nextSetBit(0); game >= 0; game = found.nextSetBit(game + 1)) {
            counts[ids[game]]++;
        }
        for (int id = 0; id < counts.length; id++) {
            if (counts[id] > 0) {
                spellings.add(tag.column.value(id, charset), counts[id], verdict == PASSES);
            }
        }
    }

    /** What a test made of one tag. */
    private final class Verdicts {
        final TagColumn column;

        /** The verdict on a missing tag, and then on each value. */
        private final byte[] byValue;

        private final int union;

        private Verdicts(TagColumn column, byte[] byValue, int union) {
            this.column = column;
            this.byValue = byValue;
            this.union = union;
        }

        /** The searched games whose verdict has this bit. */
        BitSet gamesWith(int bit) throws IOException {
            if (((union | (column.hasMissing() ? UNKNOWN : 0)) & bit) == 0) {
                return new BitSet(0);
            }
            int[] ids = column.ids();
            int shift = Integer.numberOfTrailingZeros(bit);
            long[] words = new long[(batch.size() + Long.SIZE - 1) / Long.SIZE];
            for (int word = 0; word < words.length; word++) {
                long bits = 0;
                int end = Math.min(batch.size(), (word + 1) * Long.SIZE);
                for (int game = word * Long.SIZE; game < end; game++) {
                    bits |= (long) (byValue[ids[game] + 1] >> shift & 1) << game;
                }
                words[word] = bits;
            }
            BitSet found = BitSet.valueOf(words);
            found.and(games);
            return found;
        }
    }
}
