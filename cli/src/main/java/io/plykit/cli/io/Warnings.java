package io.plykit.cli.io;

import io.plykit.chess.pgn.PgnWarning;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Gathers what the reader left out of games or overruled, to say each kind once: its first case, and how many more. */
public final class Warnings {
    private record Cases(long firstGame, PgnWarning first, long games) {}

    private final Map<PgnWarning.Kind, Cases> byKind = new EnumMap<>(PgnWarning.Kind.class);

    /** Adds one game's warnings. Games come in their order. */
    public void add(long game, List<PgnWarning> warnings) {
        for (PgnWarning warning : warnings) {
            byKind.merge(
                    warning.kind(),
                    new Cases(game, warning, 1),
                    (earlier, ignored) -> new Cases(earlier.firstGame, earlier.first, earlier.games + 1));
        }
    }

    public void report(Console console) {
        console.flush();
        for (Cases cases : byKind.values()) {
            String more = cases.games == 1 ? "" : " (likewise in " + Wording.games(cases.games - 1) + " more)";
            console.warn("game " + cases.firstGame + ": " + cases.first + more);
        }
    }
}
