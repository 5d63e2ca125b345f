package io.plykit.chess.archive.batch;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Token;
import org.jspecify.annotations.Nullable;

/** The main line of a game's text, as the parser plays it. On request it hands over that line's comments. */
public final class ParsedLine implements MainLine {
    /** Takes a comment of the main line, with its braces, which stands after so many plies. */
    public interface Comments {
        void add(int plies, byte[] text, int from, int to);
    }

    private final GameParser parser = new GameParser();
    private byte[] text = {};
    private @Nullable Comments comments;
    private boolean ended;
    private int ply;
    private int move;

    /** Starts on a game, and reads its tags. */
    public void begin(byte[] bytes, int from, int to, @Nullable Comments takesComments) {
        parser.begin(bytes, from, to);
        text = bytes;
        comments = takesComments;
        ended = false;
        ply = 0;
    }

    /** The parser, which stands at the last move played. */
    public GameParser parser() {
        return parser;
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public Board board() {
        return parser.board();
    }

    @Override
    public int move() {
        return move;
    }

    @Override
    public boolean next() {
        while (!ended) {
            Token token = parser.next();
            if (token == Token.MOVE && parser.depth() == 0) {
                move = parser.move();
                ply++;
                return true;
            } else if (token == Token.COMMENT && comments != null && parser.depth() == 0) {
                comments.add(ply, text, parser.tokenStart(), parser.tokenEnd());
            }
            ended = token == Token.END;
        }
        return false;
    }

    /** Reads the rest of the game, and returns whether it is readable. */
    public boolean finish() {
        while (!ended) {
            next();
        }
        return parser.fault() == null;
    }
}
