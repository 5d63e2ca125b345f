package io.plykit.chess.search;

import io.plykit.chess.search.notes.Note;
import java.util.List;

/** Some of a query's matches, and how many there are in all. It is immutable. */
public final class Page {
    /** A page is held in memory, so it has at most so many games. */
    public static final int MOST_GAMES = 10_000;

    /** For the same reason, a tag's value is cut after so many characters. */
    static final int LONGEST_VALUE = 500;

    private final long total;
    private final List<GameSummary> games;
    private final List<Note> notes;
    private final String version;

    Page(long total, List<GameSummary> games, List<Note> notes, String version) {
        this.total = total;
        this.games = List.copyOf(games);
        this.notes = List.copyOf(notes);
        this.version = version;
    }

    /** Returns the number of matches on all pages. */
    public long total() {
        return total;
    }

    /** Returns this page's games. A tag of more than 500 characters is cut there. */
    public List<GameSummary> games() {
        return games;
    }

    /** Returns what the user should know besides. */
    public List<Note> notes() {
        return notes;
    }

    /** Returns the {@linkplain GameCollection#version version} of the files that it came from. */
    public String version() {
        return version;
    }

    long heapBytes() {
        return games.stream().mapToLong(GameSummary::heapBytes).sum();
    }
}
