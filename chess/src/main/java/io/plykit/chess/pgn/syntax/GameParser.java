package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.MoveParser;
import io.plykit.chess.bitboard.StartPositions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game's text: first its tags, and then its other tokens one by one, with each move checked on the board.
 * After a fault, the words of that line of play come as {@link Token#OTHER}. A parser is reused from game to game.
 */
public final class GameParser {
    /** How deep variations may nest. */
    public static final int DEEPEST = 256;

    private static final byte[] FEN = "FEN".getBytes(US_ASCII);
    private static final byte[] VARIANT = "Variant".getBytes(US_ASCII);
    private static final byte[] RESULT = "Result".getBytes(US_ASCII);
    private static final Set<String> ORDINARY = Set.of(
            "", "standard", "normal", "chess", "regular", "classical", "orthodox", "fromposition", "setupposition");
    private static final Set<String> CHESS960 = Set.of(
            "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "fischer", "frc", "wildfr");

    /** A line of play: the main line, or an open variation. */
    private static final class Line {
        final Board board = new Board();
        final Board before = new Board();
        boolean broken;
    }

    private final Lexer lexer = new Lexer();
    private final Lexer values = new Lexer();
    private final List<Line> lines = new ArrayList<>(List.of(new Line()));
    private Line line = lines.get(0);
    private int depth;

    /** For each tag, where its name starts and ends and where its value starts and ends. */
    private int[] tags = new int[128];

    private int tagCount;
    private int textStart;
    private int tagsEnd;
    private Board startBoard = StartPositions.standard();
    private @Nullable String fen;
    private String variant = "";
    private Result result = Result.UNKNOWN;
    private boolean ended;
    private boolean pastLimit;
    private int move;
    private int plies;
    private int opened;
    private @Nullable String fault;
    private int faultAt;

    /** Starts on a game that the {@link Splitter} cut, and reads its tags. */
    public void begin(byte[] text, int from, int to) {
        lexer.reset(text, from, to);
        depth = 0;
        line = lines.get(0);
        line.broken = false;
        tagCount = 0;
        textStart = from;
        tagsEnd = from;
        fen = null;
        variant = "";
        result = Result.UNKNOWN;
        ended = false;
        pastLimit = false;
        plies = 0;
        fault = null;
        readTags();
        line.before.set(line.board.set(startBoard));
        lexer.end = tagsEnd;
    }

    private void readTags() {
        int setUpAt = lexer.start;
        for (Token token = lexer.next(); token != Token.END && token != Token.RESULT; token = lexer.next()) {
            if (token == Token.MOVE && lexer.looksLikeMove()) {
                break;
            } else if (token != Token.TAG && token != Token.BROKEN_TAG) {
                continue;
            }
            boolean setsUp = lexer.nameIs(FEN) || lexer.nameIs(VARIANT);
            setUpAt = setsUp ? lexer.start : setUpAt;
            tagsEnd = lexer.end;
            if (token == Token.TAG) {
                addTag();
            } else if (setsUp) {
                fail("the tag that sets up the game is malformed", lexer.start);
            }
        }
        startBoard = StartPositions.standard();
        if (fen != null || !variant.isEmpty()) {
            setUp(setUpAt);
        }
    }

    private void addTag() {
        if (4 * tagCount == tags.length) {
            tags = Arrays.copyOf(tags, 2 * tags.length);
        }
        int at = 4 * tagCount++;
        tags[at] = lexer.nameStart;
        tags[at + 1] = lexer.nameEnd;
        tags[at + 2] = lexer.valueStart;
        tags[at + 3] = lexer.valueEnd;
        if (lexer.nameIs(FEN)) {
            fen = value().isBlank() ? null : value();
        } else if (lexer.nameIs(VARIANT)) {
            variant = value();
        } else if (lexer.nameIs(RESULT)) {
            values.reset(lexer.text, lexer.valueStart, lexer.valueEnd);
            result = values.next() == Token.RESULT ? values.result : Result.UNKNOWN;
        }
    }

    private String value() {
        return new String(lexer.text, lexer.valueStart, Math.min(lexer.valueEnd - lexer.valueStart, 200), ISO_8859_1);
    }

    private void setUp(int at) {
        var letters = new StringBuilder();
        variant.toLowerCase(Locale.ROOT)
                .chars()
                .filter(Character::isLetterOrDigit)
                .forEach(letters::appendCodePoint);
        boolean chess960 = CHESS960.contains(letters.toString());
        if (!chess960 && !ORDINARY.contains(letters.toString())) {
            fail("the variant " + variant + " is not chess or Chess960", at);
            return;
        }
        try {
            startBoard = fen == null ? startBoard : Fen.parse(fen, chess960);
            startBoard.chess960 |= chess960;
        } catch (IllegalArgumentException e) {
            fail(String.valueOf(e.getMessage()), at);
        }
    }

    /** The next token after the tags. It is never a tag or an unclosed comment, and parentheses always pair up. */
    public Token next() {
        Token token = lexer.next();
        if (ended && token != Token.END) {
            return token == Token.COMMENT ? token : Token.OTHER;
        }
        return switch (token) {
            case MOVE -> play();
            case NUMBER -> number();
            case OPEN -> open();
            case CLOSE -> close();
            case RESULT -> finish();
            case END -> depth == 0 ? token : fail("a variation is never closed", opened, token);
            case UNCLOSED_COMMENT -> fail("a comment is never closed", lexer.start, Token.OTHER);
            case TAG, BROKEN_TAG -> Token.OTHER;
            default -> token;
        };
    }

    /** Takes a part of the text. */
    public interface Span {
        void accept(int start, int end);
    }

    /** Gives the comments that stand before or between the tags. */
    public void forEachCommentInTags(Span comments) {
        values.reset(lexer.text, textStart, tagsEnd);
        for (Token token = values.next(); token != Token.END; token = values.next()) {
            if (token == Token.COMMENT) {
                comments.accept(values.start, values.end);
            }
        }
    }

    private Token play() {
        if (line.broken || pastLimit) {
            return Token.OTHER;
        }
        move = MoveParser.parse(line.board, lexer.text, lexer.start, lexer.end);
        if (move < 0) {
            line.broken = true;
            if (depth == 0) {
                fail(MoveParser.describe(move, lexer.text, lexer.start, lexer.end), lexer.start);
            }
            return Token.OTHER;
        } else if (depth == 0 && plies++ == Game.MAX_PLIES) {
            pastLimit = true;
            return fail("the game has more than " + Game.MAX_PLIES + " plies", lexer.start, Token.OTHER);
        }
        line.before.set(line.board);
        line.board.play(move);
        return Token.MOVE;
    }

    private Token number() {
        if (tagCount == 0 && plies == 0 && depth == 0) {
            String number = new String(lexer.text, lexer.start, Math.min(lexer.end - lexer.start, 4), US_ASCII);
            if (!number.equals("1") && !number.equals("1.")) {
                fail("the game does not begin with White's first move, and has no FEN tag", lexer.start);
            }
        }
        return Token.NUMBER;
    }

    private Token open() {
        if (depth == DEEPEST || pastLimit) {
            pastLimit = true;
            return fail("variations nest more than " + DEEPEST + " deep", lexer.start, Token.OTHER);
        }
        opened = depth == 0 ? lexer.start : opened;
        if (++depth == lines.size()) {
            lines.add(new Line());
        }
        Line variation = lines.get(depth);
        variation.before.set(variation.board.set(line.before));
        variation.broken = line.broken;
        line = variation;
        return Token.OPEN;
    }

    private Token close() {
        if (depth == 0) {
            return Token.OTHER;
        }
        line = lines.get(--depth);
        return Token.CLOSE;
    }

    private Token finish() {
        if (depth > 0) {
            return Token.OTHER;
        }
        ended = true;
        result = lexer.result == Result.UNKNOWN ? result : lexer.result;
        return Token.RESULT;
    }

    private Token fail(String reason, int at, Token token) {
        fail(reason, at);
        return token;
    }

    private void fail(String reason, int at) {
        line.broken = true;
        if (fault == null) {
            fault = reason;
            faultAt = at;
        }
    }

    public int tagCount() {
        return tagCount;
    }

    public int nameStart(int tag) {
        return tags[4 * tag];
    }

    public int nameEnd(int tag) {
        return tags[4 * tag + 1];
    }

    public int valueStart(int tag) {
        return tags[4 * tag + 2];
    }

    public int valueEnd(int tag) {
        return tags[4 * tag + 3];
    }

    /** Where the last tag ends, or the game's start if it has none. */
    public int tagsEnd() {
        return tagsEnd;
    }

    public Board startBoard() {
        return startBoard;
    }

    public int tokenStart() {
        return lexer.start;
    }

    public int tokenEnd() {
        return lexer.end;
    }

    /** The last move, packed. */
    public int move() {
        return move;
    }

    /** The board after the main line's moves so far. */
    public Board board() {
        return lines.get(0).board;
    }

    /** The board on which the last move was played. */
    public Board boardBefore() {
        return line.before;
    }

    /** How many variations are open. */
    public int depth() {
        return depth;
    }

    /** The main line's plies so far. */
    public int plies() {
        return plies;
    }

    /** The result after the moves or, if that is missing or {@code *}, the one in the tags. */
    public Result result() {
        return result;
    }

    /** Why the main line cannot be known, or null if it can so far. */
    public @Nullable String fault() {
        return fault;
    }

    /** Where in the text the fault is. */
    public int faultAt() {
        return faultAt;
    }

    /** Whether the fault is too many plies or too deep a variation. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
