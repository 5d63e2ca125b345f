package io.plykit.cli.io;

import static java.util.stream.Collectors.groupingBy;

import io.plykit.chess.pgn.PgnWarning;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Gathers what the reader left out of games or overruled, to say each kind once: its first game's cases, and how many more games have it. */
public final class Warnings {
    private record Cases(long firstGame, List<PgnWarning> ofFirstGame, long games) {}

    private final Map<PgnWarning.Kind, Cases> byKind = new EnumMap<>(PgnWarning.Kind.class);

    /** Adds one game's warnings. Games come in their order. */
    public void add(long game, List<PgnWarning> warnings) {
        warnings.stream()
                .collect(groupingBy(PgnWarning::kind))
                .forEach((kind, cases) -> byKind.merge(
                        kind,
                        new Cases(game, cases, 1),
                        (earlier, ignored) -> new Cases(earlier.firstGame, earlier.ofFirstGame, earlier.games + 1)));
    }

    public void report(Console console) {
        console.flush();
        for (Cases cases : byKind.values()) {
            String more = cases.games == 1 ? "" : " (likewise in " + Wording.games(cases.games - 1) + " more)";
            for (int i = 0, last = cases.ofFirstGame.size() - 1; i <= last; i++) {
                console.warn("game " + cases.firstGame + ": " + cases.ofFirstGame.get(i) + (i == last ? more : ""));
            }
        }
    }
}
