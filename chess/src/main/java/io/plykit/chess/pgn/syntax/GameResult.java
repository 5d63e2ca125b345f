package io.plykit.chess.pgn.syntax;

import io.plykit.chess.Result;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.syntax.lexing.Lexer;

/** The result of the game that is being parsed, from its Result tag and from the token that ends its moves. */
final class GameResult {
    Result value = Result.UNKNOWN;

    private final Lexer lexer;
    private final Lexer ahead = new Lexer();
    private final GameTags tags;
    private final GameFaults faults;

    GameResult(Lexer lexer, GameTags tags, GameFaults faults) {
        this.lexer = lexer;
        this.tags = tags;
        this.faults = faults;
    }

    /** Starts on a game whose tags have just been read. */
    void reset() {
        value = tags.result;
    }

    /**
     * Whether the lexer's word, which has no move number, is 0-0 as a result and not as castling. It must end the moves.
     * Then the Result tag decides. If that names no result, it is one where castling is illegal or would need a number.
     */
    boolean isDoubleForfeit(boolean castlingIsUnlikely) {
        if (tags.result != Result.UNKNOWN || !lexer.mayBeDoubleForfeit()) {
            return false;
        }
        ahead.reset(lexer.text.bytes, lexer.end, lexer.text.limit);
        Token next = ahead.next();
        while (next == Token.COMMENT) {
            next = ahead.next();
        }
        boolean proseFollows =
                next == Token.MOVE ? !ahead.looksLikeMove() : next == Token.GLYPH && ahead.followsBlankLine();
        return tags.doubleForfeit ? next == Token.END || proseFollows : next == Token.END && castlingIsUnlikely;
    }

    /** Takes the result after the moves. Unless it is {@code *}, it overrules the tag. */
    void finish(Result written) {
        if (written == Result.UNKNOWN) {
            return;
        } else if (tags.doubleForfeit || (value != Result.UNKNOWN && value != written)) {
            String tag = tags.doubleForfeit ? "0-0" : value.toString();
            faults.warn(
                    PgnWarning.Kind.RESULT_OVERRULED,
                    "the result " + written + " after the moves overrules the Result tag's " + tag);
        }
        value = written;
    }
}
