package io.plykit.chess.search;

import io.plykit.chess.Opening;
import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.names.NameCounts;
import io.plykit.chess.search.names.NameCounts.Kind;
import io.plykit.chess.search.names.NameFit;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/**
 * Suggests players and events while their names are typed. A collection counts its names once, and keeps them in its
 * cache. Each list has the commonest spelling first. It is immutable and thread-safe.
 */
public final class Names {
    /** One spelling of a name, and how many games have it. */
    public static final class Spelling {
        private final String name;
        private final long games;

        private Spelling(NameCounts.Entry entry) {
            name = entry.name();
            games = entry.games();
        }

        /** Returns the name as the games spell it. */
        public String name() {
            return name;
        }

        /** Returns how many games have it. */
        public long games() {
            return games;
        }
    }

    /** If there are more names than this, each question counts only those that fit it. */
    private static final int MOST_KEPT = 200_000;

    private final SearchRunner runner;

    Names(SearchRunner runner) {
        this.runner = runner;
    }

    /** Returns at most so many players whose words begin with the typed ones, or whom the filter {@code player} finds. */
    public List<Spelling> players(String typed, int most) throws IOException {
        return find(Kind.PLAYER, NameFit.ofPlayerSoFar(typed), most);
    }

    /** Returns at most so many events whose words begin with the typed ones. */
    public List<Spelling> events(String typed, int most) throws IOException {
        return find(Kind.EVENT, NameFit.ofBeginnings(typed), most);
    }

    /** Returns at most so many {@linkplain Opening#all openings'} names whose words begin with the typed ones, the shortest first. */
    public static List<String> openings(String typed, int most) {
        NameFit fit = NameFit.ofBeginnings(typed);
        return Opening.all().stream()
                .map(Opening::name)
                .distinct()
                .filter(name -> fit.test(name, NameFit.wordsOf(name)))
                .sorted(Comparator.comparingInt(String::length))
                .limit(most)
                .toList();
    }

    /** Returns at most so many of the spellings that the filter {@code player} finds by a name. */
    public List<Spelling> spellingsOf(String player, int most) throws IOException {
        Request games;
        try {
            games = Query.all().with("player", player).request();
        } catch (FilterException notAName) {
            return List.of();
        }
        NameFit fit = NameFit.ofPlayer(player.strip());
        NameCounts counts = runner.answer(
                List.of("spellings", player),
                NameCounts::heapBytes,
                (scan, version) -> new Answer<>(NameCounts.readPlayers(scan, games, fit, MOST_KEPT), List.of()));
        return counts.entries().stream().limit(most).map(Spelling::new).toList();
    }

    private List<Spelling> find(Kind kind, NameFit fit, int most) throws IOException {
        NameCounts counts = runner.answer(List.of("names", kind), NameCounts::heapBytes, (scan, version) -> {
            NameCounts all = NameCounts.read(scan, kind, NameFit.ANY, MOST_KEPT);
            return new Answer<>(all.isComplete() ? all : NameCounts.TOO_MANY, List.of());
        });
        if (!counts.isComplete()) {
            counts = runner.stream(
                    (scan, version) -> new Answer<>(NameCounts.read(scan, kind, fit, MOST_KEPT), List.of()));
        }
        return counts.fitting(fit).limit(most).map(Spelling::new).toList();
    }
}
