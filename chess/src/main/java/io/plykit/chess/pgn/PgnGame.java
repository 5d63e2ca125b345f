package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.MoveException;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.visitor.GameBuilder;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.TextVisit;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
    static {
        GameBuilder.install(GameAssembler::new);
    }

    private final Tags tags;
    private final List<EncodedText> comments;
    private final List<PgnMove> moves;
    private final Game game;
    private final List<PgnWarning> warnings;

    PgnGame(Tags tags, List<EncodedText> comments, List<PgnMove> moves, Game game, List<PgnWarning> warnings) {
        this.tags = tags;
        this.comments = comments;
        this.moves = moves;
        this.game = game;
        this.warnings = warnings;
    }

    private static Game mainLine(Position start, List<PgnMove> moves, Result result) {
        Game game = Game.from(start);
        for (PgnMove move : moves) {
            Duration clock = ClockText.find(move.after);
            game = clock == null ? game.play(move.move()) : game.play(move.move(), clock);
        }
        return game.withResult(result);
    }

    /**
     * Reads a part of an array as the text of one game, such as {@link PgnReader#text} gives. Its names and comments are
     * in an encoding that agrees with ASCII.
     *
     * @throws PgnException if its moves cannot be known, or it holds several games; it counts as game 1, on line 1
     */
    public static PgnGame parse(byte[] text, int from, int to, Charset charset) throws PgnException {
        Objects.checkFromToIndex(from, to, text.length);
        var visit = new TextVisit();
        var assembler = new GameAssembler(charset);
        if (!visit.visit(text, from, to, assembler)) {
            throw visit.fault(1, 1, 0);
        }
        return assembler.game();
    }

    /** Returns a game without tags, whose only comments are its clocks. */
    public static PgnGame of(Game game) {
        var moves = new ArrayList<PgnMove>();
        List<Optional<Duration>> clocks = game.clocks();
        for (Move move : game.moves()) {
            List<EncodedText> clock =
                    clocks.get(moves.size()).map(ClockText::comment).stream().toList();
            moves.add(new PgnMove(move, List.of(), clock, List.of(), List.of(), List.of()));
        }
        return new PgnGame(new Tags(), List.of(), List.copyOf(moves), game, List.of());
    }

    /**
     * Returns a game without tags, made of annotated moves.
     *
     * @throws MoveException if a move of the main line is illegal
     */
    public static PgnGame of(Position start, List<PgnMove> moves, Result result) {
        return new PgnGame(new Tags(), List.of(), List.copyOf(moves), mainLine(start, moves, result), List.of());
    }

    /** Returns the clock, the time and the evaluation of each move of the main line. */
    public List<MoveFacts> moveFacts() {
        return MoveFacts.ofLine(comments, moves, game().startPosition().turn());
    }

    /** Returns the main line, with its clocks and its result. */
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

    /** Returns whether there is any glyph, variation, or comment that is more than a move's {@code %clk} clock. */
    public boolean isAnnotatedBeyondClocks() {
        return !comments.isEmpty() || moves.stream().anyMatch(PgnMove::isAnnotatedBeyondClock);
    }

    /** Returns what the reader left out of this game or overruled: the first case of each kind, and each cut variation. */
    public List<PgnWarning> warnings() {
        return warnings;
    }

    /** Returns the names of the tags, in their order. */
    public Set<String> tagNames() {
        return tags.names();
    }

    /**
     * Returns a tag's value. The name's case does not matter. Of two tags with one name, the later counts.
     *
     * @throws UncheckedIOException if it is not in the reader's encoding
     */
    public Optional<String> tag(String name) {
        return tags.get(name);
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
        Tags changed = tags.copy();
        changed.put(name, new EncodedText(TagText.escape(value)));
        return new PgnGame(changed, comments, moves, game, warnings);
    }

    /** Returns this game with one more comment before its first move. */
    public PgnGame withComment(String comment) {
        return new PgnGame(tags, EncodedText.append(comments, new EncodedText(comment)), moves, game, warnings);
    }

    /** Hands the game to a visitor, with its text in UTF-8. */
    void accept(GameVisitor visitor) {
        for (String name : tags.names()) {
            byte[] tag = (name + TagText.escape(tags.get(name).orElseThrow())).getBytes(UTF_8);
            visitor.tag(tag, 0, name.length(), name.length(), tag.length);
        }
        Board start = Bridge.board(game.startPosition());
        visitor.startMoves(start);
        EncodedText.handOver(comments, visitor);
        PgnMove.handOver(moves, start, 0, visitor);
        visitor.end(game.result());
    }

    /** Returns the game as {@link PgnWriter} writes it. */
    @Override
    public String toString() {
        return new String(PgnWriter.format(this), UTF_8);
    }
}
