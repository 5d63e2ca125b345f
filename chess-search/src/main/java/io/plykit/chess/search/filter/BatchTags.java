package io.plykit.chess.search.filter;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.tags.TagDecoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;

/**
 * The tags of some games of a batch, as the filters see them. Each distinct value gets a verdict once, and the games are
 * looked at only if some value has the verdict that is asked for.
 */
final class BatchTags {
    /** A verdict is a set of these bits. */
    static final int FAILS = 0;

    static final int PASSES = 1;
    static final int UNKNOWN = 2;
    static final int RESEMBLES = 4;
    private static final int UNDECODABLE = 8;

    /** Gives one value of a column its verdict. */
    interface ValueTest {
        int verdict(BatchTags tags, TagColumn column, int id);
    }

    /** The games that are searched. */
    final BitSet games;

    final Notes notes;
    final Charset charset;
    final boolean usesShortcuts;
    private final Batch batch;
    private boolean decodedLossily;

    BatchTags(Batch batch, BitSet games, Notes notes, Charset charset, boolean usesShortcuts) {
        this.batch = batch;
        this.games = games;
        this.notes = notes;
        this.charset = charset;
        this.usesShortcuts = usesShortcuts;
    }

    /** A value as text, for a test. If it does not fit the charset, the first game that has it is noted. */
    String text(TagColumn column, int id) {
        String value = column.value(id, charset);
        decodedLossily = TagDecoding.isLossy(column, id, value, charset);
        return value;
    }

    /** Judges every value of one or two tags. */
    Verdicts[] judge(List<String> names, ValueTest test) throws IOException {
        var judged = new Verdicts[names.size()];
        for (int i = 0; i < judged.length; i++) {
            TagColumn column = batch.tag(names.get(i));
            judged[i] = i > 0 && usesShortcuts && shareValues(column, judged[0].column)
                    ? new Verdicts(column, judged[0].byValue, judged[0].union)
                    : judge(column, test);
            int first = judged[i].gamesWith(UNDECODABLE).nextSetBit(0);
            if (first >= 0) {
                notes.noteUndecodable(batch.gamesBefore() + first + 1);
            }
        }
        return judged;
    }

    private Verdicts judge(TagColumn column, ValueTest test) {
        byte[] byValue = new byte[column.valueCount() + 1];
        byValue[0] = UNKNOWN;
        int union = 0;
        for (int id = 0; id < byValue.length - 1; id++) {
            decodedLossily = false;
            int verdict = test.verdict(this, column, id) | (decodedLossily ? UNDECODABLE : 0);
            byValue[id + 1] = (byte) verdict;
            union |= verdict;
        }
        return new Verdicts(column, byValue, union);
    }

    @SuppressWarnings("ArrayEquals")
    private static boolean shareValues(TagColumn a, TagColumn b) {
        int last = a.valueCount() - 1;
        return a.bytes() == b.bytes()
                && a.valueCount() == b.valueCount()
                && (last < 0 || (a.start(0) == b.start(0) && a.end(last) == b.end(last)));
    }

    /** What a test made of one tag. */
    final class Verdicts {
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
            if (usesShortcuts && ((union | (column.hasMissing() ? UNKNOWN : 0)) & bit) == 0) {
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
