package io.plykit.chess.search;

import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.TextVisit;
import io.plykit.chess.search.times.TimeControl;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A game that a search found, whole. It is immutable, and may be kept after its source is closed. */
public final class Match extends GameSummary {
    /** Takes the matches of a search, one by one. */
    @FunctionalInterface
    public interface Handler {
        /** Takes the next match. Whatever it throws ends the search. */
        void accept(Match match) throws IOException;
    }

    /** Makes something of a match. Several threads call it at once, in any order. */
    @FunctionalInterface
    public interface Mapper<T> {
        /** Works on one match. Whatever it throws ends the search. */
        T apply(Match match) throws IOException;
    }

    private static final String[] NO_VALUES = {};

    private final byte[] text;
    private final Charset charset;

    Match(Location location, byte[] text, Charset charset) {
        super(location, List.of(), NO_VALUES, null);
        this.text = text;
        this.charset = charset;
    }

    /** Returns any of the game's tags as it is written. Its name matches in any case. */
    @Override
    public Optional<String> tag(String name) {
        return Optional.ofNullable(tags().get(name));
    }

    /** Returns all the game's tags, also if its moves cannot be read. */
    @Override
    public Map<String, String> tags() {
        var tags = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        new TextVisit().visit(text, 0, text.length, new GameVisitor() {
            @Override
            public void tag(byte[] bytes, int nameStart, int nameEnd, int valueStart, int valueEnd) {
                tags.put(
                        new String(bytes, nameStart, nameEnd - nameStart, charset),
                        TagText.unescape(new String(bytes, valueStart, valueEnd - valueStart, charset)));
            }

            @Override
            public boolean isDone() {
                return true;
            }
        });
        return tags;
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
            throw new PgnException(number(), e.line(), e.reason());
        }
    }

    /** Returns the time that each player began with, if {@code TimeControl} says and the game has clocks. */
    public Optional<Duration> startingClock() {
        TimeControl control = TimeControl.parse(tag("TimeControl").orElse(""));
        var batch = TextBatch.ofGame(text);
        return control == null || batch.clocks(0).length == 0
                ? Optional.empty()
                : control.givenFirstClock(batch.firstClock(0)).startingTime();
    }
}
