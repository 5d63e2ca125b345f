package io.plykit.chess.pgn.syntax;

import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.PgnWarning.Kind;
import io.plykit.chess.pgn.syntax.lexing.TextWindow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with the game that is being parsed: the first fault that makes it unreadable, and its warnings. */
final class GameFaults {
    /** So many cut variations get a warning each, and the rest share one. */
    private static final int MOST_CUTS = 20;

    @Nullable
    String fault;

    /** Where in the text the fault is. */
    int faultAt;

    /** Whether the games in the text have been counted, or need not be. */
    boolean countedGames;

    private final TextWindow text;
    private final GameTags tags;
    private final List<PgnWarning> warnings = new ArrayList<>();
    private final int[] casesByKind = new int[Kind.values().length];

    GameFaults(TextWindow text, GameTags tags) {
        this.text = text;
        this.tags = tags;
    }

    /** Starts on a game whose tags have just been read. */
    void reset() {
        fault = tags.fault;
        faultAt = tags.faultAt;
        countedGames = false;
        warnings.forEach(warning -> casesByKind[warning.kind().ordinal()] = 0);
        warnings.clear();
    }

    void fail(String reason, int at) {
        if (fault == null) {
            fault = reason;
            faultAt = at;
        }
    }

    /**
     * An archive keeps each game's boundaries as they were when it was packed, and the {@link Splitter} may since have
     * learned to find another game inside one. This is called at the first sign of that, and its fault outranks others.
     * It returns whether it has found a second game.
     */
    boolean refuseSeveralGames(int at) {
        boolean several = !countedGames && Boundaries.hasSeveralGames(text.bytes, text.first, text.limit);
        countedGames = true;
        if (several) {
            fault =
                    "the text holds more than one game; if it is in an archive, unpacking and packing again recounts it";
            faultAt = at;
        }
        return several;
    }

    void warn(Kind kind, String message) {
        if (casesByKind[kind.ordinal()]++ < (kind == Kind.VARIATION_CUT ? MOST_CUTS : 1)) {
            warnings.add(new PgnWarning(kind, message));
        }
    }

    /** The warnings in the order of their kinds. */
    List<PgnWarning> warnings() {
        if (tags.malformed != null) {
            warn(Kind.TAG_MALFORMED, "the malformed tag " + tags.malformed + " is left out");
        }
        String overruled = tags.overruled();
        if (overruled != null) {
            warn(Kind.TAG_OVERRULED, "the tag " + overruled + " has two values, and the later one counts");
        }
        var all = new ArrayList<>(warnings);
        int moreCuts = casesByKind[Kind.VARIATION_CUT.ordinal()] - MOST_CUTS;
        if (moreCuts > 0) {
            all.add(new PgnWarning(Kind.VARIATION_CUT, "the rest of a variation is left out in " + moreCuts + " more"));
        }
        all.sort(Comparator.comparing(PgnWarning::kind));
        return all;
    }
}
