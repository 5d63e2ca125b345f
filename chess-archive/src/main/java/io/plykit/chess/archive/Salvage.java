package io.plykit.chess.archive;

import java.util.List;

/** What {@link Unpacker#salvage} recovered, and what it could not. */
public final class Salvage {
    /** Games from a first to a last, both included and counted from 1. */
    public record Loss(long first, long last) {}

    private final boolean damaged;
    private final long recovered;
    private final List<Loss> losses;
    private final long lastKnownGame;
    private final boolean endKnown;

    Salvage(boolean damaged, long recovered, List<Loss> losses, long lastKnownGame, boolean endKnown) {
        this.damaged = damaged;
        this.recovered = recovered;
        this.losses = List.copyOf(losses);
        this.lastKnownGame = lastKnownGame;
        this.endKnown = endKnown;
    }

    /** Returns whether anything was wrong with the archive, even if no game was lost. */
    public boolean wasDamaged() {
        return damaged;
    }

    /** Returns how many games were written. */
    public long recoveredGames() {
        return recovered;
    }

    /** Returns the games that are known to be lost, in order. */
    public List<Loss> losses() {
        return losses;
    }

    /** Returns the last game that the archive is known to have had. */
    public long lastKnownGame() {
        return lastKnownGame;
    }

    /** Returns whether the archive's end was found. If not, any games after {@link #lastKnownGame} are lost too. */
    public boolean isEndKnown() {
        return endKnown;
    }
}
