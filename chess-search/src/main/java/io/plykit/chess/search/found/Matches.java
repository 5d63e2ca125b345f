package io.plykit.chess.search.found;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.search.tags.TagDecoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some games of one batch, in its order, and counted from 0. Like the batch, it belongs to one thread. Ask it, and not
 * the batch, for a game's file and number: after a sort, the batch may be a copy of games from many places.
 */
public final class Matches {
    /** Where a copied game came from and, if it was searched for as unreadable, why it is. */
    public record Origin(
            FileName file, long number, int place, @Nullable String fault) {}

    /** A game past the limit of size is cut off a little before that limit, at the end of a line. */
    private static final int SHORTEST_OVERSIZED = Splitter.LONGEST_GAME - (1 << 16);

    /** So many games of a text take a few milliseconds to read to their end. */
    private static final int GAMES_READ_WHOLE = 1000;

    private final Batch batch;
    private final Diagnostics diagnostics;
    private int[] games = {};
    private int[] places = {};
    private int size;

    /** Only for a batch of copies. */
    private @Nullable List<Origin> origins;

    public Matches(Batch batch, Diagnostics diagnostics) {
        this.batch = batch;
        this.diagnostics = diagnostics;
    }

    /** All the games of a batch of copies. */
    public static Matches ofCopies(Batch copies, List<Origin> origins, Diagnostics diagnostics) {
        var matches = new Matches(copies, diagnostics);
        matches.origins = origins;
        for (int game = 0; game < copies.size(); game++) {
            matches.add(game, origins.get(game).place);
        }
        return matches;
    }

    /** Every game of a batch. */
    public static Matches ofAll(Batch batch) {
        var matches = new Matches(batch, new Diagnostics());
        var all = new BitSet(batch.size());
        all.set(0, batch.size());
        matches.addAll(all);
        return matches;
    }

    public void add(int game, int place) {
        if (size == games.length) {
            games = Arrays.copyOf(games, Math.max(16, 4 * size));
            places = Arrays.copyOf(places, games.length);
        }
        games[size] = game;
        places[size++] = place;
    }

    /** Fills these matches, which have none yet, with games that have no ply. */
    public void addAll(BitSet chosen) {
        games = new int[chosen.cardinality()];
        for (int run = chosen.nextSetBit(0); run >= 0; ) {
            int end = chosen.nextClearBit(run);
            for (int game = run; game < end; game++) {
                games[size++] = game;
            }
            run = chosen.nextSetBit(end);
        }
        places = new int[size];
        Arrays.fill(places, Place.NONE);
    }

    /** The matches from one up to another, with diagnostics of their own. */
    public Matches slice(int from, int to, Diagnostics sliceDiagnostics) {
        var slice = new Matches(batch, sliceDiagnostics);
        slice.games = Arrays.copyOfRange(games, from, to);
        slice.places = Arrays.copyOfRange(places, from, to);
        slice.size = to - from;
        slice.origins = origins;
        return slice;
    }

    public Batch batch() {
        return batch;
    }

    /** Where to note what the user should be told about these games. */
    public Diagnostics diagnostics() {
        return diagnostics;
    }

    /**
     * Diagnostics a game that never reached the position, if it is unreadable. In text, the search has left it early, and a
     * later fault would go unseen. So a file's first games are read on, and past those the notes say "at least".
     */
    public void noteNeverReached(int game, boolean hadOtherRights) throws IOException {
        boolean isLeftUnread =
                !hadOtherRights && !batch.storesReadability() && batch.gamesBefore() + game >= GAMES_READ_WHOLE;
        if (isLeftUnread ? batch.isKnownUnreadable(game) : !batch.isReadable(game)) {
            diagnostics.noteUnreadable();
        } else if (hadOtherRights) {
            diagnostics.noteOtherRights();
        } else if (isLeftUnread) {
            diagnostics.noteLeftUnread();
        }
    }

    /** The matches, by their games' indexes in the batch. */
    public BitSet games() {
        var all = new BitSet(batch.size());
        for (int match = 0; match < size; match++) {
            all.set(games[match]);
        }
        return all;
    }

    public int size() {
        return size;
    }

    /** A match's index in the batch, to be passed to the batch's methods. */
    public int game(int match) {
        return games[match];
    }

    public String file(int match) {
        return fileOf(match).name();
    }

    public FileName fileOf(int match) {
        return origins == null ? diagnostics.file() : origins.get(games[match]).file;
    }

    /** A match's number in its file, counted from 1. */
    public long number(int match) {
        return origins == null ? batch.gamesBefore() + games[match] + 1 : origins.get(games[match]).number;
    }

    /** The {@link Place} at which the position filters first hold, or {@link Place#NONE} if there are none. */
    public int place(int match) {
        return places[match];
    }

    /** That place's ply, or -1. */
    public int ply(int match) {
        return Place.ply(places[match]);
    }

    /** A match's tag, to be shown or compared, or null. A byte that does not fit reads as U+FFFD, and is noted. */
    public @Nullable String tag(int match, String name, Charset charset) throws IOException {
        TagColumn column = batch.tag(name);
        int id = column.id(games[match]);
        if (id == TagColumn.MISSING) {
            return null;
        }
        String value = column.value(id, charset);
        if (TagDecoding.isLossy(column, id, value, charset)) {
            diagnostics.noteUndecodable(file(match), number(match));
        }
        return value;
    }

    /** A match with its comments and variations. Throws {@link PgnException} if it is unreadable. */
    public PgnGame read(int match, Charset charset) throws IOException {
        return batch.game(games[match], charset);
    }

    /** A match's own bytes. A game past the limit of size has only its start in the batch, and is refused. */
    public byte[] wholeText(int match) throws IOException {
        byte[] text = batch.text(games[match]);
        if (isOversized(match, text)) {
            throw new IOException(file(match) + ": game " + number(match)
                    + " is too long to copy, at over 16 MiB; --not-games " + number(match) + " leaves it out");
        }
        return text;
    }

    /** Whether a match, which has this text, goes on past it. */
    public boolean isOversized(int match, byte[] text) throws IOException {
        return text.length > SHORTEST_OVERSIZED && !batch.isReadable(games[match]);
    }

    /** Why a match of {@code --unreadable} cannot be read, with its file, number and line. */
    public String fault(int match, Charset charset) throws IOException {
        String copied = origins == null ? null : origins.get(games[match]).fault;
        if (copied != null) {
            return copied;
        }
        try {
            batch.game(games[match], charset);
            return file(match) + ": game " + number(match) + " was unreadable when it was packed";
        } catch (PgnException e) {
            return file(match) + ": " + e.getMessage();
        }
    }
}
