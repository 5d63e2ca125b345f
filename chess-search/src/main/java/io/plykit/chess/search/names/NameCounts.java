package io.plykit.chess.search.names;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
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
        var counts = new HashMap<String, Long>();
        scan.run(Request.ALL, matches -> count(kind, fit, matches, scan.charset()), batch -> {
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

    private static Map<String, Long> count(Kind kind, NameFit fit, Matches matches, Charset charset)
            throws IOException {
        var counts = new HashMap<String, Long>();
        for (int match = 0; match < matches.size(); match++) {
            String first = matches.tag(match, kind == Kind.PLAYER ? "White" : "Event", charset);
            String second = kind == Kind.PLAYER ? matches.tag(match, "Black", charset) : null;
            if (first != null && first.length() <= LONGEST_NAME) {
                counts.merge(first, 1L, Long::sum);
            }
            if (second != null && second.length() <= LONGEST_NAME && !second.equals(first)) {
                counts.merge(second, 1L, Long::sum);
            }
        }
        counts.keySet()
                .removeIf(name ->
                        PlayerName.isUnknown(name) || (fit != NameFit.ANY && !fit.test(name, NameFit.wordsOf(name))));
        return counts;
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
