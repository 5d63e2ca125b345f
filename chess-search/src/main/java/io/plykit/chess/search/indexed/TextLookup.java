package io.plykit.chess.search.indexed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.TextColumn;
import io.plykit.chess.index.storage.StoredSet;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Spellings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A test of players or of the event. A name is looked up by its words, and any other test judges every value. */
public final class TextLookup implements TagLookup {
    private static final int MOST_REMEMBERED = 50_000;
    private static final int LONGEST_REMEMBERED = 200;

    /** A longer set of games is quicker to take as a bitmap. */
    private static final int LONGEST_READ_BY_GAME = 64;

    private final TagTest test;
    private final List<StoredFacts.TextTag> tags;
    private final Charset charset;
    private final ValueTest.@Nullable Name name;

    /** A value without one of these words fails, and makes no note. It is empty if every value must be judged. */
    private final List<Integer> words = new ArrayList<>();

    /** The same names come in many segments. */
    private final Map<ByteBuffer, Integer> verdicts = new ConcurrentHashMap<>();

    private volatile boolean isKnownToMatch;

    private TextLookup(TagTest test, List<StoredFacts.TextTag> tags, Charset charset) {
        this.test = test;
        this.tags = tags;
        this.charset = charset;
        name = test.value() instanceof ValueTest.Name typed ? typed : null;
        List<String> keyWords = name == null ? List.of() : name.name().keyWords();
        if (!keyWords.isEmpty() && tags.get(0).column() == StoredFacts.PLAYERS) {
            keyWords.forEach(word -> words.add(StoredFacts.hashOf(word)));
            words.add(StoredFacts.NOTEWORTHY);
            if (!charset.equals(UTF_8)) {
                words.add(StoredFacts.NOT_ASCII);
            }
        }
    }

    static @Nullable TextLookup of(TagTest test, Charset charset) {
        var tags = new ArrayList<StoredFacts.TextTag>();
        for (String tag : test.tags()) {
            StoredFacts.TextTag stored = StoredFacts.textTag(tag);
            if (stored == null
                    || (!tags.isEmpty() && stored.column() != tags.get(0).column())) {
                return null;
            }
            tags.add(stored);
        }
        return test.rule() == TagTest.Rule.EITHER ? new TextLookup(test, tags, charset) : null;
    }

    /** Looks for the name in all of an index, since it is slow to seek the nearest names, and in vain if one matches. */
    public void lookAheadIn(ArchiveIndex index) throws IOException {
        for (ArchiveIndex.Run run : index.runs()) {
            Segment segment = run.segment();
            if (words.isEmpty() || isKnownToMatch) {
                return;
            } else if (segment != null) {
                isKnownToMatch = Boolean.TRUE.equals(segment.read(this::hasMatch));
            }
        }
    }

    private boolean hasMatch(Segment segment) {
        TextColumn column = segment.text(tags.get(0).column());
        BitSet ids = candidates(column, false);
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            for (StoredFacts.TextTag tag : tags) {
                if ((verdict(column.value(id)) & ValueTest.PASSES) != 0
                        && column.games(id, tag.tag()).length() > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private BitSet candidates(TextColumn column, boolean seeksNear) {
        var ids = new BitSet();
        if (words.isEmpty() || seeksNear) {
            ids.set(0, column.valueCount());
        } else {
            for (int word : words) {
                column.addValuesWithWord(word, ids);
            }
        }
        return ids;
    }

    private int verdict(byte[] value) {
        Integer known = verdicts.get(ByteBuffer.wrap(value));
        if (known == null) {
            known = test.value().verdict(JoinedColumn.ofValue(value), 0, charset);
            if (value.length <= LONGEST_REMEMBERED && verdicts.size() < MOST_REMEMBERED) {
                verdicts.put(ByteBuffer.wrap(value), known);
            }
        }
        return known;
    }

    private int verdictWithNear(ValueTest.Name typed, byte[] value) {
        boolean isFar = value.length > 0 && value[0] > '?' && !typed.name().mayResemble(value, 0, value.length);
        return isFar ? ValueTest.FAILS : typed.verdict(JoinedColumn.ofValue(value), 0, charset, true);
    }

    @Override
    public BitSet passing(Segment segment, BitSet among, BitSet searched, Diagnostics diagnostics) {
        String label = name == null ? null : name.label();
        boolean seeksNear = label != null && !isKnownToMatch && diagnostics.seeksNearNames(label);
        var found = new Found(segment, searched, name == null ? null : new Spellings(name.name()));
        BitSet ids = candidates(found.column, seeksNear);
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            byte[] value = found.column.value(id);
            int verdict = name != null && seeksNear ? verdictWithNear(name, value) : verdict(value);
            if (verdict != ValueTest.FAILS) {
                found.add(id, value, verdict);
            }
        }
        if (found.firstUndecodable < segment.games()) {
            diagnostics.noteUndecodable(segment.blocks().gamesBefore() + found.firstUndecodable + 1);
        }
        if (label != null && found.spellings != null) {
            diagnostics.noteSpellings(label, found.spellings);
        }
        if (name == null || label != null) {
            diagnostics.noteLacking(test.tags(), found.lacking());
        }
        found.passing.and(among);
        return found.passing;
    }

    /** What the verdicts on one segment's values come to. */
    private final class Found {
        final TextColumn column;
        final BitSet passing = new BitSet(0);
        final @Nullable Spellings spellings;
        int firstUndecodable = Integer.MAX_VALUE;

        private final BitSet searched;
        private final BitSet unknown = new BitSet(0);
        private final BitSet failing = new BitSet(0);

        Found(Segment segment, BitSet searched, @Nullable Spellings spellings) {
            column = segment.text(tags.get(0).column());
            this.searched = searched;
            this.spellings = spellings;
        }

        void add(int id, byte[] value, int verdict) {
            boolean passes = (verdict & ValueTest.PASSES) != 0;
            int count = 0;
            for (StoredFacts.TextTag tag : tags) {
                StoredSet games = column.games(id, tag.tag());
                count += games.length() > LONGEST_READ_BY_GAME
                        ? markAll(games.toBitSet(), verdict)
                        : markEach(games.members(), verdict);
            }
            if (spellings != null && count > 0 && (passes || (verdict & ValueTest.RESEMBLES) != 0)) {
                spellings.add(TagText.unescape(new String(value, charset)), count, passes);
            }
        }

        /** Returns how many of the games are searched. */
        private int markAll(BitSet games, int verdict) {
            games.and(searched);
            setOf(verdict).or(games);
            if (!games.isEmpty()) {
                noteDecoding(games.nextSetBit(0), verdict);
            }
            return games.cardinality();
        }

        private int markEach(char[] games, int verdict) {
            BitSet marked = setOf(verdict);
            int count = 0;
            for (char game : games) {
                if (searched.get(game)) {
                    count++;
                    marked.set(game);
                    noteDecoding(game, verdict);
                }
            }
            return count;
        }

        private BitSet setOf(int verdict) {
            return (verdict & ValueTest.PASSES) != 0 ? passing : (verdict & ValueTest.UNKNOWN) != 0 ? unknown : failing;
        }

        private void noteDecoding(int game, int verdict) {
            if ((verdict & ValueTest.UNDECODABLE) != 0) {
                firstUndecodable = Math.min(firstUndecodable, game);
            }
        }

        /** How many of the searched games lack a tag, or have an unknown value in one. */
        int lacking() {
            for (StoredFacts.TextTag tag : tags) {
                unknown.or(column.gamesWithout(tag.tag()).toBitSet());
            }
            unknown.and(searched);
            return unknown.cardinality();
        }
    }
}
