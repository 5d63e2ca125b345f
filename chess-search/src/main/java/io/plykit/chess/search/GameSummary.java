package io.plykit.chess.search;

import io.plykit.chess.Opening;
import io.plykit.chess.search.found.FileName;
import io.plykit.chess.search.found.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where a search found a game, and some of its tags. It is immutable, and may be kept after its source is closed. */
public sealed class GameSummary permits Match {
    /**
     * The tags that a list or a page has unless others are named. There {@code Date} and {@code Result} are what the
     * filters read: {@code UTCDate} where only that has a year, and the result after the moves.
     */
    public static final List<String> USUAL_TAGS =
            List.of("White", "Black", "WhiteElo", "BlackElo", "Result", "Date", "Event");

    /** Where a match is. The line is that of a place in a variation. */
    record Location(
            FileName file, long number, int place, @Nullable String line) {}

    private final Location location;
    private final List<String> names;
    private final @Nullable String[] values;
    private final @Nullable Opening opening;

    GameSummary(Location location, List<String> names, @Nullable String[] values, @Nullable Opening opening) {
        this.opening = opening;
        this.location = location;
        this.names = names;
        this.values = values;
    }

    /** Returns the name of the game's file. */
    public final String file() {
        return location.file.name();
    }

    /** Returns the index of that file among those of the search, counted from 0. */
    public final int fileIndex() {
        return location.file.index();
    }

    /** Returns the game's number in its file, counted from 1. */
    public final long number() {
        return location.number;
    }

    /** Returns how many moves were played before the position filters first held, if the query has any. */
    public final OptionalInt ply() {
        return location.place == Place.NONE ? OptionalInt.empty() : OptionalInt.of(Place.ply(location.place));
    }

    /**
     * Returns, if those filters hold only in a variation, the moves that lead there from the game's start, in SAN with
     * spaces between. If the ply comes before the variation's first move, they go on to that move.
     */
    public final Optional<String> line() {
        return Optional.ofNullable(location.line);
    }

    /** Returns whether those filters held only with the board mirrored and the colours changed. */
    public final boolean isMirrored() {
        return Place.isMirrored(location.place);
    }

    /** Returns the opening that its moves give, if it has one and is on a {@link Page}. Other summaries read no move. */
    public final Optional<Opening> opening() {
        return Optional.ofNullable(opening);
    }

    /**
     * Returns a tag's value, if the game has the tag. Its name matches in any case. No move is read for this.
     *
     * @throws IllegalArgumentException if this is a summary in a list or a page that was not asked for this tag
     */
    public Optional<String> tag(String name) {
        for (int i = 0; i < values.length; i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                return Optional.ofNullable(values[i]);
            }
        }
        throw new IllegalArgumentException("this summary has only the tags " + names + "; ask the search for " + name);
    }

    /** Returns the tags that {@link #tag} has. */
    public Map<String, String> tags() {
        var tags = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        names.forEach(name -> tag(name).ifPresent(value -> tags.put(name, value)));
        return tags;
    }

    final long heapBytes() {
        long bytes = 100L + (location.line == null ? 0 : location.line.length());
        for (String value : values) {
            bytes += value == null ? 0 : 50 + 2L * value.length();
        }
        return bytes;
    }
}
