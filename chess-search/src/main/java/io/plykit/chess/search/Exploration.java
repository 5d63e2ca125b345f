package io.plykit.chess.search;

import io.plykit.chess.Opening;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.explore.PositionCounts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What was played in one position. It is immutable. A game whose result is unknown counts only in {@link #games}. */
public final class Exploration {
    private final PositionCounts counts;
    private final @Nullable Opening opening;

    Exploration(PositionCounts counts, Explorer explorer) {
        opening = explorer.opening(counts).orElse(null);
        this.counts = counts;
    }

    /** Returns how many games reached the position, also those that ended there. */
    public long games() {
        return counts.score().games();
    }

    /** Returns how many of them White won. */
    public long whiteWins() {
        return counts.score().white();
    }

    /** Returns how many of them were drawn. */
    public long draws() {
        return counts.score().draws();
    }

    /** Returns how many of them Black won. */
    public long blackWins() {
        return counts.score().black();
    }

    /** Returns the position's opening or, if the query gives the moves that lead there, the last one on the way. */
    public Optional<Opening> opening() {
        return Optional.ofNullable(opening);
    }

    /** Returns the moves, the most played first and then by SAN. */
    public List<ExploredMove> moves() {
        return counts.moves().stream().map(ExploredMove::new).toList();
    }

    /** Returns the maps, lists, numbers and strings that a JSON library writes in the shape of Lichess's explorer. */
    public Map<String, @Nullable Object> toJson() {
        var json = new LinkedHashMap<String, @Nullable Object>(ExploredMove.toJson(counts.score()));
        json.put("moves", moves().stream().map(ExploredMove::toJson).toList());
        json.put("opening", ExploredMove.toJson(opening));
        return json;
    }
}
