package io.plykit.chess.archive;

import io.plykit.chess.archive.container.salvage.Salvager;
import java.util.List;

/** What {@link Unpacker#salvage} recovered, and what it could not. */
public final class Salvage {
    /** Games from a first to a last, both included and counted from 1. */
    public record Loss(long first, long last) {}

    private final Salvager.Findings findings;

    Salvage(Salvager.Findings findings) {
        this.findings = findings;
    }

    /** Returns whether anything was wrong with the archive, even if no game was lost. */
    public boolean wasDamaged() {
        return findings.damaged();
    }

    /** Returns how many games were written. */
    public long recoveredGames() {
        return findings.recoveredGames();
    }

    /** Returns the games that are known to be lost, in order. */
    public List<Loss> losses() {
        return findings.losses().stream()
                .map(lost -> new Loss(lost.first(), lost.last()))
                .toList();
    }

    /** Returns the last game that the archive is known to have had. */
    public long lastKnownGame() {
        return findings.lastKnownGame();
    }

    /** Returns whether the archive's end was found. If not, any games after {@link #lastKnownGame} are lost too. */
    public boolean isEndKnown() {
        return findings.endKnown();
    }

    /** Returns how many archives the file holds. The games of each are numbered on from those of the one before. */
    public int archives() {
        return findings.archives();
    }

    /** Returns the games after which an unknown number are lost, since an archive stops short and another follows. */
    public List<Long> cuts() {
        return findings.cuts();
    }
}
