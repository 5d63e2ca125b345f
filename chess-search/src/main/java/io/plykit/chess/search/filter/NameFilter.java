package io.plykit.chess.search.filter;

import static io.plykit.chess.search.filter.BatchTags.FAILS;
import static io.plykit.chess.search.filter.BatchTags.PASSES;
import static io.plykit.chess.search.filter.BatchTags.RESEMBLES;
import static io.plykit.chess.search.filter.BatchTags.UNKNOWN;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.filter.BatchTags.Verdicts;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/** The filter on players' names. It notes the spellings that matched and, until one has, those that came near. */
final class NameFilter implements TagFilter {
    private final String shown;
    private final PlayerName name;
    private final List<String> tagNames;

    NameFilter(String flag, String typed, List<String> tagNames) {
        this.shown = "--" + flag + " " + FilterException.quoted(typed);
        this.name = new PlayerName(typed);
        this.tagNames = tagNames;
    }

    @Override
    public BitSet matching(BatchTags tags) throws IOException {
        boolean seeksNear = tags.notes.seeksNearNames(shown);
        var filter = new ValueFilter(
                tagNames, ValueFilter.Rule.EITHER, (all, column, id) -> verdict(all, column, id, seeksNear));
        Verdicts[] verdicts = tags.judge(tagNames, filter.test());
        var spellings = new Spellings(name);
        for (Verdicts tag : verdicts) {
            count(tags, tag, PASSES, spellings);
            count(tags, tag, RESEMBLES, spellings);
        }
        tags.notes.noteSpellings(shown, spellings);
        return filter.combine(tags, verdicts);
    }

    private int verdict(BatchTags tags, TagColumn column, int id, boolean seeksNear) {
        byte[] bytes = column.bytes();
        int from = column.start(id);
        int to = column.end(id);
        boolean startsAsAName = from < to && bytes[from] > '?';
        if (tags.usesShortcuts
                && startsAsAName
                && !(seeksNear ? name.mayResemble(bytes, from, to) : name.mayMatch(bytes, from, to))) {
            return FAILS;
        }
        String value = tags.text(column, id);
        if (PlayerName.isUnknown(value)) {
            return UNKNOWN;
        } else if (name.matches(value)) {
            return PASSES;
        }
        return seeksNear && name.distance(value) != PlayerName.FAR ? RESEMBLES : FAILS;
    }

    private static void count(BatchTags tags, Verdicts tag, int verdict, Spellings spellings) throws IOException {
        BitSet games = tag.gamesWith(verdict);
        if (games.isEmpty()) {
            return;
        }
        int[] ids = tag.column.ids();
        int[] counts = new int[tag.column.valueCount()];
        for (int game = games.nextSetBit(0); game >= 0; game = games.nextSetBit(game + 1)) {
            counts[ids[game]]++;
        }
        for (int id = 0; id < counts.length; id++) {
            if (counts[id] > 0) {
                spellings.add(tag.column.value(id, tags.charset), counts[id], verdict == PASSES);
            }
        }
    }
}
