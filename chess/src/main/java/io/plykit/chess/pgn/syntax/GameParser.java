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
import java.util.List;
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
        boolean hasMove;

        /** How many plies lead from the game's start to the board. */
        int plies;
    }

    private final Lexer lexer = new Lexer();
    private final GameTags tags = new GameTags();
    private final GameFaults faults = new GameFaults(lexer.text, tags);
    private final GameResult result = new GameResult(lexer, tags, faults);
    private final Line mainLine = new Line();
    private final List<Line> lines = new ArrayList<>(List.of(mainLine));
    private Line line = mainLine;
    private int depth;
    private boolean ended;
    private boolean pastLimit;
    private int move;

    /** Where the last move number starts and ends. It ends at -1 if there is none. */
    private int numberStart;

    private int numberEnd;

    /** Where the outermost open variation starts. */
    private int variationStart;

    /** Starts on a game that the {@link Splitter} cut or an archive stored, and reads its tags. */
    public void begin(byte[] text, int from, int to) {
        lexer.reset(text, from, to);
        tags.read(lexer);
        depth = 0;
        line = mainLine;
        line.before.set(line.board.set(tags.startBoard()));
        line.plies = 0;
        line.hasMove = false;
        ended = false;
        pastLimit = false;
        numberEnd = -1;
        faults.reset();
        result.reset();
        line.broken = faults.fault != null;
        if (tags.mayBeOfTwoGames) {
            refuseSeveralGames(from);
        }
    }

    /** Whether a game's text has any token but tags, moves, their numbers and a result. It plays no move. */
    public boolean mayBeAnnotated(byte[] text, int from, int to) {
        lexer.reset(text, from, to);
        Token token = lexer.next();
        while (token == Token.MOVE || token == Token.NUMBER || token == Token.TAG || token == Token.RESULT) {
            token = lexer.next();
        }
        return token != Token.END;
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

    private void refuseSeveralGames(int at) {
        line.broken |= faults.refuseSeveralGames(at);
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
        if (line.plies++ == Game.MAX_PLIES && depth == 0) {
            pastLimit = true;
            return fail("the game has more than " + Game.MAX_PLIES + " plies", lexer.start, Token.OTHER);
        }
        line.hasMove = true;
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

    private boolean isNumbered() {
        return numberEnd >= 0 && lexer.text.skipSpace(numberEnd) == lexer.start;
    }

    private boolean isDoubleForfeit() {
        boolean castlingIsUnlikely = move < 0 || (line.board.flip == 0 && numberEnd >= 0);
        return !isNumbered() && result.isDoubleForfeit(castlingIsUnlikely);
    }

    private Token number() {
        // In "12. ... Nf6" the dots are a second token of one number.
        numberStart = lexer.text.bytes[lexer.start] == '.' ? numberedStart() : lexer.start;
        numberEnd = lexer.end;
        if (line.plies == 0 && tags.count() == 0 && depth == 0 && !line.broken) {
            String number = new String(lexer.text.bytes, lexer.start, Math.min(lexer.end - lexer.start, 4), US_ASCII);
            if (!number.equals("1") && !number.equals("1.")) {
                fail("the game does not begin with White's first move, and has no FEN tag", lexer.start);
            }
        } else if (lexer.text.bytes[lexer.start] == '1'
                && lexer.end - lexer.start <= 2
                && (line.plies > 0 || line.broken)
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
                && StartPositions.isStandard(tags.startBoard())) {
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
        variation.plies = line.hasMove ? line.plies - 1 : line.plies;
        variation.hasMove = false;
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
        result.finish(written);
        return Token.RESULT;
    }

    private Token fail(String reason, int at, Token token) {
        fail(reason, at);
        return token;
    }

    private void fail(String reason, int at) {
        line.broken = true;
        faults.fail(reason, at);
    }

    /** Notes something that is left out of a readable game, or overruled. */
    public void warn(PgnWarning.Kind kind, String message) {
        faults.warn(kind, message);
    }

    /** The warnings, once the game has been read. */
    public List<PgnWarning> warnings() {
        return faults.warnings();
    }

    public GameTags tags() {
        return tags;
    }

    /** Whether the rest of the current line is not played, since it had a fault or was {@linkplain #cutLine cut}. */
    public boolean isLineCut() {
        return line.broken;
    }

    /** Plays no more moves of the current line, or of its variations. */
    public void cutLine() {
        line.broken = true;
    }

    /** Where the last word starts, with its move number if it has one. */
    public int numberedStart() {
        return isNumbered() ? numberStart : lexer.start;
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

    /** The board after the last move of the current line. */
    public Board boardAfter() {
        return line.board;
    }

    /** How many variations are open. */
    public int depth() {
        return depth;
    }

    /** The main line's plies so far. */
    public int plies() {
        return mainLine.plies;
    }

    /** How many plies lead from the game's start to the last move of the current line. */
    public int linePlies() {
        return line.plies;
    }

    /** The result after the moves or, if that is missing or {@code *}, the one in the tags. */
    public Result result() {
        return result.value;
    }

    /**
     * Reads on from {@link #begin} to the {@link #result}, and plays no move if a tag names one. Without such a tag it
     * takes the board to tell a double forfeit from castling.
     */
    public Result resultWithoutMoves() {
        if (tags.result != Result.UNKNOWN) {
            cutLine();
            faults.countedGames = true;
        }
        for (Token token = next(); token != Token.END && token != Token.RESULT; ) {
            token = next();
        }
        return result.value;
    }

    /** Why the main line cannot be known, or null if it can so far. */
    public @Nullable String fault() {
        return faults.fault;
    }

    /** Where in the text the fault is. */
    public int faultAt() {
        return faults.faultAt;
    }

    /** Whether the fault is too many plies or too deep a variation. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
