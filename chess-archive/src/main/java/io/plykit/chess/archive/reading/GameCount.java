package io.plykit.chess.archive.reading;

import io.plykit.chess.archive.Summary;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link GameReader#count} found in a source. */
public final class GameCount {
    private final long games;
    private final long plies;
    private final long unreadableGames;
    private final @Nullable Summary archive;
    private final Map<String, Long> columnBytes;

    GameCount(long games, long plies, long unreadableGames) {
        this.games = games;
        this.plies = plies;
        this.unreadableGames = unreadableGames;
        archive = null;
        columnBytes = Map.of();
    }

    GameCount(Summary archive, Map<String, Long> columnBytes) {
        games = archive.games();
        plies = archive.plies();
        unreadableGames = archive.unreadableGames();
        this.archive = archive;
        this.columnBytes = Collections.unmodifiableMap(columnBytes);
    }

    /** Returns the number of games, unreadable ones included. */
    public long games() {
        return games;
    }

    /** Returns the plies in the main lines of the readable games. */
    public long plies() {
        return plies;
    }

    /** Returns the number of games whose moves cannot be known. */
    public long unreadableGames() {
        return unreadableGames;
    }

    /** Returns the level and the sizes, if the source is an archive. */
    public Optional<Summary> archive() {
        return Optional.ofNullable(archive);
    }

    /** Returns the bytes in each column, by name, if the source is an archive whose level has columns. */
    public Map<String, Long> columnBytes() {
        return columnBytes;
    }
}
