package io.plykit.server.browse;

import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Suggests players and events while their names are typed. The names are counted once and kept. If there are too many
 * for that, each request counts only the names that fit it.
 */
final class Suggestions {
    private static final int MOST_SUGGESTED = 8;
    private static final int MOST_SPELLINGS = 40;
    private static final int MOST_KEPT = 200_000;
    private static final int LONGEST_NAME = 200;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    enum Kind {
        PLAYER,
        EVENT
    }

    /** One spelling, and how many games have it. */
    record Suggestion(String name, long games) {}

    /** A suggestion, with its name as {@link #wordsOf} gives it. */
    private record Entry(Suggestion suggestion, String words) {}

    /** Names with the commonest first. The counts are exact even if not all names found room. */
    private record Tally(List<Entry> entries, boolean isComplete) {}

    private final Map<Kind, Tally> kept = new ConcurrentHashMap<>();
    private final int mostKept;

    Suggestions() {
        this(MOST_KEPT);
    }

    Suggestions(int mostKept) {
        this.mostKept = mostKept;
    }

    /** The commonest names that fit what was typed. */
    List<Suggestion> find(Kind kind, String typed, Scan scan) throws IOException {
        return find(kind, fitting(kind, typed), MOST_SUGGESTED, scan);
    }

    /** The spellings that the player filter matches with this name, the commonest first. */
    List<Suggestion> spellingsOf(String typed, Scan scan) throws IOException {
        PlayerName player;
        try {
            player = new PlayerName(typed);
        } catch (IllegalArgumentException notAName) {
            return List.of();
        }
        return find(Kind.PLAYER, (name, words) -> player.matches(name), MOST_SPELLINGS, scan);
    }

    private List<Suggestion> find(Kind kind, BiPredicate<String, String> fits, int most, Scan scan) throws IOException {
        Tally tally = kept.get(kind);
        if (tally == null) {
            tally = tally(kind, name -> true, scan);
            kept.put(kind, tally.isComplete ? tally : new Tally(List.of(), false));
        }
        if (!tally.isComplete) {
            tally = tally(kind, name -> fits.test(name, wordsOf(name)), scan);
        }
        return tally.entries.stream()
                .filter(entry -> fits.test(entry.suggestion.name, entry.words))
                .limit(most)
                .map(Entry::suggestion)
                .toList();
    }

    /**
     * Tests a name, which comes with its {@link #wordsOf}. Each typed word must begin a word of it, or the player filter
     * must match, as {@code Magnus Carlsen} does {@code Carlsen,M}.
     */
    private static BiPredicate<String, String> fitting(Kind kind, String typed) {
        List<String> beginnings = List.of(wordsOf(typed).split("(?= )", -1));
        BiPredicate<String, String> begins =
                (name, words) -> beginnings.stream().allMatch(words::contains);
        if (kind == Kind.EVENT) {
            return begins;
        }
        try {
            var player = new PlayerName(typed);
            return begins.or((name, words) -> beginnings.stream().anyMatch(words::contains) && player.matches(name));
        } catch (IllegalArgumentException notYetAName) {
            return begins;
        }
    }

    /** A name's folded words, each after one space. */
    private static String wordsOf(String name) {
        return " " + BETWEEN_WORDS.matcher(FoldedText.of(name)).replaceAll(" ").strip();
    }

    private Tally tally(Kind kind, Predicate<String> isWanted, Scan scan) throws IOException {
        var counts = new HashMap<String, Long>();
        scan.run(Criteria.NONE, matches -> count(kind, isWanted, matches, scan.charset()), batch -> {
            batch.forEach((name, games) -> {
                if (counts.size() < mostKept || counts.containsKey(name)) {
                    counts.merge(name, games, Long::sum);
                }
            });
        });
        var entries = new ArrayList<Entry>();
        counts.forEach((name, games) -> entries.add(new Entry(new Suggestion(name, games), wordsOf(name))));
        entries.sort(Comparator.comparing(
                Entry::suggestion,
                Comparator.comparingLong(Suggestion::games).reversed().thenComparing(Suggestion::name)));
        return new Tally(entries, counts.size() < mostKept);
    }

    private static Map<String, Long> count(Kind kind, Predicate<String> isWanted, Matches matches, Charset charset)
            throws IOException {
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
        counts.keySet()
                .removeIf(name -> PlayerName.isUnknown(name) || name.length() > LONGEST_NAME || !isWanted.test(name));
        return counts;
    }
}
