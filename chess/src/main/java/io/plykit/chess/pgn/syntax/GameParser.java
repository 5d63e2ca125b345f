package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveParser;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.syntax.lexing.Invisibles;
import io.plykit.chess.pgn.syntax.lexing.Lexer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game's text: first its tags, and then its other tokens one by one, with each move checked on the board.
 * After a fault, the words of that line of play come as {@link Token#OTHER}. A parser is reused from game to game.
 */
public final class GameParser {
    /** How deep variations may nest. */
    public static final int DEEPEST = 256;

    /** A line of play: the main line, or an open variation. */
    private static final class Line {
        final Board board = new Board();
        final Board before = new Board();
        boolean broken;
    }

    /** Takes a part of the text. */
    public interface Span {
        void accept(int start, int end);
    }

    private final Lexer lexer = new Lexer();
    private final Lexer ahead = new Lexer();
    private final GameTags tags = new GameTags();
    private final CommentReader comment = new CommentReader();
    private final Line mainLine = new Line();
    private final List<Line> lines = new ArrayList<>(List.of(mainLine));
    private final Map<PgnWarning.Kind, PgnWarning> warnings = new EnumMap<>(PgnWarning.Kind.class);
    private Line line = mainLine;
    private int depth;
    private Result result = Result.UNKNOWN;
    private boolean ended;
    private boolean pastLimit;
    private boolean countedGames;
    private int move;
    private int plies;

    /** Where the last move number ends, or -1. */
    private int numberEnd;

    /** Where the outermost open variation starts. */
    private int variationStart;

    private @Nullable String fault;
    private int faultAt;

    /** Starts on a game that the {@link Splitter} cut or an archive stored, and reads its tags. */
    public void begin(byte[] text, int from, int to) {
        lexer.reset(text, from, to);
        tags.read(lexer);
        depth = 0;
        line = mainLine;
        line.before.set(line.board.set(tags.startBoard));
        line.broken = tags.fault != null;
        fault = tags.fault;
        faultAt = tags.faultAt;
        result = tags.result;
        ended = false;
        pastLimit = false;
        countedGames = false;
        plies = 0;
        numberEnd = -1;
        warnings.clear();
        if (tags.mayBeOfTwoGames) {
            refuseSeveralGames(from);
        }
    }

    /** The next token after the tags. It is never a tag or an unclosed comment, and parentheses always pair up. */
    public Token next() {
        Token token = lexer.next();
        if (ended) {
            return afterResult(token);
        }
        return token == Token.MOVE ? play() : token == Token.NUMBER ? number() : other(token);
    }

    private Token other(Token token) {
        return switch (token) {
            case OPEN -> open();
            case CLOSE -> close();
            case RESULT -> finish(lexer.result.result);
            case END -> depth == 0 ? token : fail("a variation is never closed", variationStart, token);
            case UNCLOSED_COMMENT -> {
                refuseSeveralGames(lexer.start);
                yield fail("a comment is never closed", lexer.start, Token.OTHER);
            }
            case TAG, BROKEN_TAG -> {
                refuseSeveralGames(lexer.start);
                yield Token.OTHER;
            }
            default -> token;
        };
    }

    private Token afterResult(Token token) {
        if (token == Token.END || token == Token.COMMENT) {
            return token;
        } else if (token == Token.MOVE && lexer.text.hasSquare(lexer.start, lexer.end)) {
            warn(PgnWarning.Kind.MOVES_AFTER_RESULT, "moves after the result are left out");
        }
        refuseSeveralGames(lexer.start);
        return Token.OTHER;
    }

    /**
     * An archive keeps each game's boundaries as they were when it was packed, and the {@link Splitter} may since have
     * learned to find another game inside one. This is called at the first sign of that, and its fault outranks others.
     */
    private void refuseSeveralGames(int at) {
        if (!countedGames && new Boundaries().hasSeveralGames(lexer.text.bytes, lexer.text.first, lexer.text.limit)) {
            fault = null;
            fail(
                    "the text holds more than one game; if it is in an archive, unpacking and packing again recounts it",
                    at);
        }
        countedGames = true;
    }

    /** Gives the comments that stand before or between the tags. */
    public void forEachCommentInTags(Span comments) {
        ahead.reset(lexer.text.bytes, lexer.text.first, tags.end);
        for (Token token = ahead.next(); token != Token.END; token = ahead.next()) {
            if (token == Token.COMMENT) {
                comments.accept(ahead.start, ahead.end);
            }
        }
    }

    private Token play() {
        if (line.broken || pastLimit) {
            return Token.OTHER;
        }
        byte[] text = lexer.text.bytes;
        move = MoveParser.parse(line.board, text, lexer.start, lexer.end);
        if (move < 0 || text[lexer.start] == '0') {
            if (depth == 0 && isDoubleForfeit()) {
                return finish(Result.UNKNOWN);
            } else if (move < 0 && !readVisibleMove()) {
                return Token.OTHER;
            }
        }
        if (depth == 0 && plies++ == Game.MAX_PLIES) {
            pastLimit = true;
            return fail("the game has more than " + Game.MAX_PLIES + " plies", lexer.start, Token.OTHER);
        }
        line.before.set(line.board);
        line.board.play(move);
        return Token.MOVE;
    }

    /** Tries a word again without its invisible characters. If it is still no legal move, its line ends there. */
    private boolean readVisibleMove() {
        int end = Math.min(lexer.end, lexer.start + 64);
        byte[] word = Invisibles.visible(lexer.text.bytes, lexer.start, end).getBytes(UTF_8);
        move = end < lexer.end ? MoveParser.INVALID : MoveParser.parse(line.board, word, 0, word.length);
        if (move >= 0) {
            return true;
        }
        String reason = MoveParser.describe(move, word, 0, word.length) + " at move " + line.board.fullmoves;
        if (depth == 0) {
            fail(reason, lexer.start);
        } else {
            line.broken = true;
            warn(PgnWarning.Kind.VARIATION_CUT, "the rest of a variation is left out: " + reason);
        }
        return false;
    }

    /**
     * Whether the word is 0-0 as a result, and not as castling. It must end the moves and have no move number. Then the
     * Result tag decides. If that names no result, it is one where castling is illegal or would need a number.
     */
    private boolean isDoubleForfeit() {
        boolean numbered = numberEnd >= 0 && lexer.text.skipSpace(numberEnd) == lexer.start;
        if (numbered || tags.result != Result.UNKNOWN || !lexer.mayBeDoubleForfeit()) {
            return false;
        }
        ahead.reset(lexer.text.bytes, lexer.end, lexer.text.limit);
        Token next = ahead.next();
        while (next == Token.COMMENT) {
            next = ahead.next();
        }
        boolean proseFollows =
                next == Token.MOVE ? !ahead.looksLikeMove() : next == Token.GLYPH && ahead.followsBlankLine();
        if (tags.doubleForfeit) {
            return next == Token.END || proseFollows;
        }
        return next == Token.END && (move < 0 || (line.board.flip == 0 && numberEnd >= 0));
    }

    private Token number() {
        numberEnd = lexer.end;
        if (plies == 0 && tags.count == 0 && depth == 0 && !line.broken) {
            String number = new String(lexer.text.bytes, lexer.start, Math.min(lexer.end - lexer.start, 4), US_ASCII);
            if (!number.equals("1") && !number.equals("1.")) {
                fail("the game does not begin with White's first move, and has no FEN tag", lexer.start);
            }
        } else if (lexer.text.bytes[lexer.start] == '1'
                && lexer.end - lexer.start <= 2
                && (plies > 0 || line.broken)
                && depth == 0) {
            checkLateNumberOne();
        }
        return Token.NUMBER;
    }

    /** After a game's first move, "1." may be a wrong number, or the start of a game that was joined to this one. */
    private void checkLateNumberOne() {
        if (lexer.text.hasOpeningMove(lexer.start)) {
            refuseSeveralGames(lexer.start);
        }
        if (lexer.text.at(lexer.start + 1) == '.'
                && line.board.flip == 0
                && StartPositions.isStandard(tags.startBoard)) {
            warn(
                    PgnWarning.Kind.NUMBERS_START_AGAIN,
                    "the move numbers start again at move " + line.board.fullmoves + ", and it is read as one game");
        }
    }

    private Token open() {
        if (depth == DEEPEST || pastLimit) {
            pastLimit = true;
            return fail("variations nest more than " + DEEPEST + " deep", lexer.start, Token.OTHER);
        }
        variationStart = depth == 0 ? lexer.start : variationStart;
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

    private Token finish(Result written) {
        if (depth > 0) {
            return Token.OTHER;
        }
        ended = true;
        if (written != Result.UNKNOWN) {
            if (tags.doubleForfeit || (result != Result.UNKNOWN && result != written)) {
                String tag = tags.doubleForfeit ? "0-0" : result.toString();
                warn(
                        PgnWarning.Kind.RESULT_OVERRULED,
                        "the result " + written + " after the moves overrules the Result tag's " + tag);
            }
            result = written;
        }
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

    private void warn(PgnWarning.Kind kind, String message) {
        warnings.putIfAbsent(kind, new PgnWarning(kind, message));
    }

    /**
     * The milliseconds of the clock in the comment that was just read, or {@link CommentCommands#NO_CLOCK}. A clock
     * that cannot be kept exactly gives a warning.
     */
    public long clock() {
        long millis = comment.read(lexer.text.bytes, lexer.start, lexer.end).clock();
        if (comment.lostClock()) {
            String lost = millis == CommentCommands.NO_CLOCK
                    ? "is left out: it must be h:mm:ss, from 0 to " + Game.MAX_CLOCK.toHours() + " hours"
                    : "is cut to whole milliseconds";
            warn(PgnWarning.Kind.CLOCK_LOST, "the clock at move " + line.before.fullmoves + " " + lost);
        }
        return millis;
    }

    /** The first warning of each kind, once the game has been read. Those about clocks come only from {@link #clock}. */
    public List<PgnWarning> warnings() {
        if (tags.malformed != null) {
            warn(PgnWarning.Kind.TAG_MALFORMED, "the malformed tag " + tags.malformed + " is left out");
        }
        String overruled = tags.overruled();
        if (overruled != null) {
            warn(PgnWarning.Kind.TAG_OVERRULED, "the tag " + overruled + " has two values, and the later one counts");
        }
        return List.copyOf(warnings.values());
    }

    public int tagCount() {
        return tags.count;
    }

    public int nameStart(int tag) {
        return tags.places[4 * tag];
    }

    public int nameEnd(int tag) {
        return tags.places[4 * tag + 1];
    }

    public int valueStart(int tag) {
        return tags.places[4 * tag + 2];
    }

    public int valueEnd(int tag) {
        return tags.places[4 * tag + 3];
    }

    /** Where the last tag ends, or the game's start if it has none. */
    public int tagsEnd() {
        return tags.end;
    }

    /** The board before the first move, which the caller must not change. */
    public Board startBoard() {
        return tags.startBoard;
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
        return mainLine.board;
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

    /**
     * Reads on from {@link #begin} to the {@link #result}, and plays no move if a tag names one. Without such a tag it
     * takes the board to tell a double forfeit from castling.
     */
    public Result resultWithoutMoves() {
        line.broken |= tags.result != Result.UNKNOWN;
        for (Token token = next(); token != Token.END && token != Token.RESULT; ) {
            token = next();
        }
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
