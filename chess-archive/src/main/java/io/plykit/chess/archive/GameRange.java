package io.plykit.chess.archive;

import io.plykit.chess.archive.format.ArchiveFaults;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Games from a first to a last, both included and counted from 1. Text that is no game goes with the game before it, or
 * with game 1, so ranges that follow each other make up the whole file.
 *
 * @param last {@link Long#MAX_VALUE} means the end
 */
public record GameRange(long first, long last) {
    private static final long END = Long.MAX_VALUE;

    /**
     * Makes a range.
     *
     * @throws IllegalArgumentException if the range is empty, or starts before game 1
     */
    public GameRange {
        if (first < 1 || last < first) {
            throw new IllegalArgumentException("games count from 1, and the first of a range cannot be after the last");
        }
    }

    /**
     * Reads {@code 100-199}, {@code 100} or {@code 100-}.
     *
     * @throws IllegalArgumentException if the text is no such range
     */
    public static GameRange parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,18})(-(\\d{1,18})?)?").matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("a range of games is FROM-TO, N or N-");
        }
        long first = Long.parseLong(parts.group(1));
        if (parts.group(2) == null) {
            return new GameRange(first, first);
        }
        return new GameRange(first, parts.group(3) == null ? END : Long.parseLong(parts.group(3)));
    }

    void requireWithin(long games) {
        if (first > games || (last > games && last != END)) {
            throw ArchiveFaults.noSuchGame(first > games ? first : last, "the archive", games);
        }
    }
}
