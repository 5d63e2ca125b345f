package io.plykit.chess.search;

import io.plykit.chess.archive.GameSieve;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.search.duplicates.DuplicateSieve;
import io.plykit.chess.search.found.Diagnostics;

/**
 * Lets a {@link Packer} drop duplicates, by the rule of the filter {@code unique}. An append also drops the games that
 * the archive has already. It remembers the games that it has seen, so it serves one archive, on one thread.
 *
 * <pre>{@code
 * var duplicates = new Duplicates();
 * new Packer().withSieve(duplicates.sieve()).append(pgn, archive);
 * }</pre>
 */
public final class Duplicates {
    private final DuplicateSieve sieve = new DuplicateSieve();

    /** Makes one that has seen no game. */
    public Duplicates() {}

    /** Returns what {@link Packer#withSieve} takes. */
    public GameSieve sieve() {
        return sieve;
    }

    /** Returns how many games have been dropped. */
    public long dropped() {
        return sieve.dropped();
    }

    /** Returns how many copies have been kept, because they have comments, glyphs or variations of their own. */
    public long keptForAnnotations() {
        return sieve.keptForAnnotations();
    }

    /** Returns both numbers in a sentence, such as {@code dropped 2 duplicates}. */
    @Override
    public String toString() {
        return Diagnostics.duplicates(dropped(), keptForAnnotations());
    }
}
