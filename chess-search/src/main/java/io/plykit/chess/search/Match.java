package io.plykit.chess.search;

import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.PositionFilter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A game that a search found. It is immutable, and may be kept after its source is closed. */
public final class Match {
    /** Takes the matches of a search, one by one. */
    @FunctionalInterface
    public interface Handler {
        /** Takes the next match. Whatever it throws ends the search. */
        void accept(Match match) throws IOException;
    }

    private final String file;
    private final long number;
    private final int ply;
    private final byte[] text;
    private final Charset charset;

    private Match(Matches matches, int match, Charset charset) throws IOException {
        this.file = matches.file(match);
        this.number = matches.number(match);
        this.ply = matches.ply(match);
        this.text = matches.wholeText(match);
        this.charset = charset;
    }

    static List<Match> allOf(Matches matches, Charset charset) throws IOException {
        var all = new ArrayList<Match>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            all.add(new Match(matches, match, charset));
        }
        return all;
    }

    /** Returns the name of the game's source. */
    public String file() {
        return file;
    }

    /** Returns the game's number in its source, counted from 1. */
    public long number() {
        return number;
    }

    /** Returns how many moves were played before the position filters first held, if the query has any. */
    public OptionalInt ply() {
        return ply == PositionFilter.NO_PLY ? OptionalInt.empty() : OptionalInt.of(ply);
    }

    /** Returns the game's own bytes, with the white space that followed it. */
    public byte[] text() {
        return text.clone();
    }

    /**
     * Reads the game, with its tags, comments and variations.
     *
     * @throws PgnException if its moves cannot be read; the line counts from the start of {@link #text}
     */
    public PgnGame game() throws IOException {
        try {
            return PgnGame.parse(text, 0, text.length, charset);
        } catch (PgnException e) {
            throw new PgnException(number, e.line(), e.reason());
        }
    }
}
