package io.plykit.chess.search.filter;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.batch.TextBatch;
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
            String file, long number, int ply, @Nullable String fault) {}

    /** A game past the limit of size is cut off a little before that limit, at the end of a line. */
    private static final int SHORTEST_OVERSIZED = Splitter.LONGEST_GAME - (1 << 16);

    /** So many games of a text take a few milliseconds to read to their end. */
    private static final int GAMES_READ_WHOLE = 1000;

    private final String file;
    private final Batch batch;
    private final Notes notes;
    private int[] games = {};
    private int[] plies = {};
    private int size;

    /** Only for a batch of copies. */
    private @Nullable List<Origin> origins;

    public Matches(String file, Batch batch, Notes notes) {
        this.file = file;
        this.batch = batch;
        this.notes = notes;
    }

    /** All the games of a batch of copies. */
    public static Matches ofCopies(Batch copies, List<Origin> origins, Notes notes) {
        var matches = new Matches("", copies, notes);
        matches.origins = origins;
        for (int game = 0; game < copies.size(); game++) {
            matches.add(game, origins.get(game).ply);
        }
        return matches;
    }

    public void add(int game, int ply) {
        if (size == games.length) {
            games = Arrays.copyOf(games, Math.max(16, 4 * size));
            plies = Arrays.copyOf(plies, games.length);
        }
        games[size] = game;
        plies[size++] = ply;
    }

    /** Fills these matches, which have none yet, with games that have no ply. */
    void addAll(BitSet chosen) {
        games = new int[chosen.cardinality()];
        for (int run = chosen.nextSetBit(0); run >= 0; ) {
            int end = chosen.nextClearBit(run);
            for (int game = run; game < end; game++) {
                games[size++] = game;
            }
            run = chosen.nextSetBit(end);
        }
        plies = new int[size];
        Arrays.fill(plies, PositionFilter.NO_PLY);
    }

    /** The matches from one place up to another, with these notes. */
    public Matches slice(int from, int to, Notes sliceNotes) {
        var slice = new Matches(file, batch, sliceNotes);
        slice.games = Arrays.copyOfRange(games, from, to);
        slice.plies = Arrays.copyOfRange(plies, from, to);
        slice.size = to - from;
        slice.origins = origins;
        return slice;
    }

    public Batch batch() {
        return batch;
    }

    /** Where to note what the user should be told about these games. */
    public Notes notes() {
        return notes;
    }

    /**
     * Notes a game that never reached the position, if it is unreadable. In text, the search has left it early, and a
     * later fault would go unseen. So a file's first games are read on, and past those the notes say "at least".
     */
    public void noteNeverReached(int game) throws IOException {
        boolean isLeftUnread = batch instanceof TextBatch && batch.gamesBefore() + game >= GAMES_READ_WHOLE;
        if (isLeftUnread ? batch.isKnownUnreadable(game) : !batch.isReadable(game)) {
            notes.noteUnreadable();
        } else if (isLeftUnread) {
            notes.noteLeftUnread();
        }
    }

    /** The matches' places in the batch. */
    public BitSet games() {
        var places = new BitSet(batch.size());
        for (int match = 0; match < size; match++) {
            places.set(games[match]);
        }
        return places;
    }

    public int size() {
        return size;
    }

    /** A match's place in the batch, to be passed to the batch's methods. */
    public int game(int match) {
        return games[match];
    }

    public String file(int match) {
        return origins == null ? file : origins.get(games[match]).file;
    }

    /** A match's number in its file, counted from 1. */
    public long number(int match) {
        return origins == null ? batch.gamesBefore() + games[match] + 1 : origins.get(games[match]).number;
    }

    /** Where the position filters first hold, or {@link PositionFilter#NO_PLY} if there are none. */
    public int ply(int match) {
        return plies[match];
    }

    /** A match's tag, to be shown or compared, or null. A byte that does not fit reads as U+FFFD, and is noted. */
    public @Nullable String tag(int match, String name, Charset charset) throws IOException {
        TagColumn column = batch.tag(name);
        int id = column.ids()[games[match]];
        if (id == TagColumn.MISSING) {
            return null;
        }
        String value = column.value(id, charset);
        if (TagDecoding.isLossy(column, id, value, charset)) {
            notes.noteUndecodable(file(match), number(match));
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
