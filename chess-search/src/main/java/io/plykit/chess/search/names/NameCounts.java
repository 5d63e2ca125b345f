package io.plykit.chess.search.names;

import io.plykit.chess.index.segment.TextColumn;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.indexed.StoredFacts;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.SegmentWork;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names with the commonest first. The counts are exact even if not all names found room. */
public record NameCounts(List<Entry> entries, boolean isComplete) {
    public static final NameCounts TOO_MANY = new NameCounts(List.of(), false);

    private static final int LONGEST_NAME = 200;

    /** Whose names they are. */
    public enum Kind {
        PLAYER,
        EVENT
    }

    /** One spelling, its {@link NameFit#wordsOf}, and how many games have it. */
    public record Entry(String name, String words, long games) {}

    /** Counts the games of at most so many of the names that fit. */
    public static NameCounts read(Scan scan, Kind kind, NameFit fit, int mostKept) throws IOException {
        return read(scan, Request.ALL, new Counting(kind, fit, scan.charset()), mostKept);
    }

    /** Counts the players that fit among the games of a request, which an index finds without reading every name. */
    public static NameCounts readPlayers(Scan scan, Request games, NameFit fit, int mostKept) throws IOException {
        var counting = new Counting(Kind.PLAYER, fit, scan.charset());
        return read(scan, games, SegmentWork.withoutPlaces(counting), mostKept);
    }

    private static NameCounts read(Scan scan, Request request, Scan.Work<Map<String, Long>> work, int mostKept)
            throws IOException {
        var counts = new HashMap<String, Long>();
        scan.run(request, work, batch -> {
            batch.forEach((name, games) -> {
                if (counts.size() < mostKept || counts.containsKey(name)) {
                    counts.merge(name, games, Long::sum);
                }
            });
        });
        var entries = new ArrayList<Entry>();
        counts.forEach((name, games) -> entries.add(new Entry(name, NameFit.wordsOf(name), games)));
        entries.sort(Comparator.comparingLong(Entry::games).reversed().thenComparing(Entry::name));
        return new NameCounts(entries, counts.size() < mostKept);
    }

    /** Counts the names of all the games of a batch or a segment. */
    private record Counting(Kind kind, NameFit fit, Charset charset) implements SegmentWork<Map<String, Long>> {
        @Override
        public Map<String, Long> apply(Matches matches) throws IOException {
            var counts = new HashMap<String, Long>();
            for (int match = 0; match < matches.size(); match++) {
                String first = matches.tag(match, kind == Kind.PLAYER ? "White" : "Event", charset);
                String second = kind == Kind.PLAYER ? matches.tag(match, "Black", charset) : null;
                if (first != null) {
                    counts.merge(first, 1L, Long::sum);
                }
                if (second != null && !second.equals(first)) {
                    counts.merge(second, 1L, Long::sum);
                }
            }
            counts.keySet().removeIf(name -> !isWanted(name));
            return counts;
        }

        @Override
        public Map<String, Long> apply(SegmentBatch batch, BitSet games, Diagnostics diagnostics) {
            var counts = new HashMap<String, Long>();
            TextColumn column = batch.segment().text(kind == Kind.PLAYER ? StoredFacts.PLAYERS : StoredFacts.EVENTS);
            for (int id = 0; id < column.valueCount(); id++) {
                byte[] value = column.value(id);
                String name = fit.mayFit(value) ? TagText.unescape(new String(value, charset)) : null;
                if (name != null && isWanted(name)) {
                    counts.merge(name, (long) column.gamesInAnyTag(id), Long::sum);
                }
            }
            return counts;
        }

        private boolean isWanted(String name) {
            return name.length() <= LONGEST_NAME
                    && !PlayerName.isUnknown(name)
                    && (fit == NameFit.ANY || fit.test(name, NameFit.wordsOf(name)));
        }
    }

    public Stream<Entry> fitting(NameFit fit) {
        return entries.stream().filter(entry -> fit.test(entry.name, entry.words));
    }

    public long heapBytes() {
        return entries.stream()
                .mapToLong(entry -> 130 + 2L * entry.name.length())
                .sum();
    }
}
