package io.plykit.chess.pgn;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.MoveException;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A game as PGN holds it: tags, and moves with comments, glyphs and variations. It is immutable. Text is decoded when
 * it is asked for, so the moves can be used whatever the file's encoding is.
 *
 * <pre>{@code
 * String pgn = PgnGame.of(game).withTag("White", "Morphy, Paul").toString();
 * }</pre>
 */
public final class PgnGame {
    private final Map<String, EncodedText> tags;
    private final List<EncodedText> comments;
    private final List<PgnMove> moves;
    private final Game game;

    private PgnGame(Map<String, EncodedText> tags, List<EncodedText> comments, List<PgnMove> moves, Game game) {
        this.tags = tags;
        this.comments = comments;
        this.moves = moves;
        this.game = game;
    }

    static PgnGame of(
            Map<String, EncodedText> tags,
            List<EncodedText> comments,
            Position start,
            List<PgnMove> moves,
            Result result) {
        Game game = Game.from(start);
        for (PgnMove move : moves) {
            Duration clock = ClockText.find(move.after);
            game = clock == null ? game.play(move.move()) : game.play(move.move(), clock);
        }
        return new PgnGame(tags, comments, moves, game.withResult(result));
    }

    /** Returns a game without tags, whose only comments are its clocks. */
    public static PgnGame of(Game game) {
        var moves = new ArrayList<PgnMove>();
        List<Optional<Duration>> clocks = game.clocks();
        for (Move move : game.moves()) {
            List<EncodedText> clock =
                    clocks.get(moves.size()).map(ClockText::comment).stream().toList();
            moves.add(new PgnMove(move, List.of(), clock, List.of(), List.of()));
        }
        return new PgnGame(Map.of(), List.of(), List.copyOf(moves), game);
    }

    /**
     * Returns a game without tags, made of annotated moves.
     *
     * @throws MoveException if a move of the main line is illegal
     */
    public static PgnGame of(Position start, List<PgnMove> moves, Result result) {
        return of(Map.of(), List.of(), start, List.copyOf(moves), result);
    }

    /** Returns the main line, with its {@code %clk} clocks and its result. */
    public Game game() {
        return game;
    }

    /** Returns the main line with its annotations. A variation stops before its first move that cannot be read. */
    public List<PgnMove> moves() {
        return moves;
    }

    /** Returns whether there is any comment, glyph or variation. */
    public boolean isAnnotated() {
        return !comments.isEmpty() || moves.stream().anyMatch(PgnMove::isAnnotated);
    }

    /** Returns the names of the tags, in their order. */
    public Set<String> tagNames() {
        return Collections.unmodifiableSet(tags.keySet());
    }

    /**
     * Returns a tag's value. Of two tags with one name, the later counts.
     *
     * @throws UncheckedIOException if it is not in the reader's encoding
     */
    public Optional<String> tag(String name) {
        return Optional.ofNullable(tags.get(name)).map(value -> value.decode().replaceAll("\\\\([\\\\\"])", "$1"));
    }

    /**
     * Returns the comments before the first move, those before the tags among them.
     *
     * @throws UncheckedIOException if one is not in the reader's encoding
     */
    public List<String> comments() {
        return EncodedText.decode(comments);
    }

    /**
     * Returns this game with a tag set. Control characters in the value become spaces, since a tag is one line.
     *
     * @throws IllegalArgumentException if the name is not made of ASCII letters, digits and underscores
     */
    public PgnGame withTag(String name, String value) {
        if (!name.matches("\\w+")) {
            throw new IllegalArgumentException("a tag's name is made of letters, digits and underscores");
        }
        var changed = new LinkedHashMap<>(tags);
        changed.put(name, new EncodedText(PgnWriter.escape(value)));
        return new PgnGame(changed, comments, moves, game);
    }

    /** Returns this game with one more comment before its first move. */
    public PgnGame withComment(String comment) {
        return new PgnGame(tags, EncodedText.append(comments, new EncodedText(comment)), moves, game);
    }

    /** Returns the game as {@link PgnWriter} writes it. */
    @Override
    public String toString() {
        return PgnWriter.format(this);
    }
}
