package io.plykit.chess.archive.batch;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.CommentCommands;
import io.plykit.chess.pgn.syntax.Evaluations;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Token;
import java.util.Arrays;

/** The main line of a game's text, as the parser plays it. On request it also gathers each ply's clock and evaluation. */
public final class ParsedLine implements MainLine {
    private static final long[] NO_CLOCKS = {};
    private static final int[] NO_EVALUATIONS = {};

    private final GameParser parser = new GameParser();
    private final CommentCommands commands = new CommentCommands();
    private byte[] text = {};
    private boolean readsComments;
    private boolean ended;
    private int ply;
    private int move;
    private long[] clocks = new long[256];
    private int[] evaluations = new int[256];
    private boolean hasClocks;
    private boolean hasEvaluations;

    /** Starts on a game, and reads its tags. */
    public void begin(byte[] bytes, int from, int to, boolean readComments) {
        parser.begin(bytes, from, to);
        text = bytes;
        readsComments = readComments;
        ended = false;
        ply = 0;
        hasClocks = false;
        hasEvaluations = false;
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
                if (readsComments) {
                    addPly();
                }
                ply++;
                return true;
            } else if (token == Token.COMMENT && readsComments && ply > 0 && parser.depth() == 0) {
                readComment(parser.tokenStart(), parser.tokenEnd());
            }
            ended = token == Token.END;
        }
        return false;
    }

    private void addPly() {
        if (ply == clocks.length) {
            clocks = Arrays.copyOf(clocks, 2 * ply);
            evaluations = Arrays.copyOf(evaluations, 2 * ply);
        }
        clocks[ply] = CommentCommands.NO_CLOCK;
        evaluations[ply] = Evaluations.NONE;
    }

    private void readComment(int from, int to) {
        if (clocks[ply - 1] == CommentCommands.NO_CLOCK) {
            clocks[ply - 1] = commands.clock(text, from, to);
            hasClocks |= clocks[ply - 1] != CommentCommands.NO_CLOCK;
        }
        if (evaluations[ply - 1] == Evaluations.NONE) {
            evaluations[ply - 1] = commands.evaluation(text, from, to);
            hasEvaluations |= evaluations[ply - 1] != Evaluations.NONE;
        }
    }

    /** Reads the rest of the game, and returns whether it is readable. */
    public boolean finish() {
        while (!ended) {
            next();
        }
        return parser.fault() == null;
    }

    /** Once the game is finished: its clocks, as {@link Batch#clocks} has them. */
    public long[] clocks() {
        return hasClocks && parser.fault() == null ? Arrays.copyOf(clocks, ply) : NO_CLOCKS;
    }

    /** Once the game is finished: its evaluations, as {@link Batch#evaluations} has them. */
    public int[] evaluations() {
        return hasEvaluations && parser.fault() == null ? Arrays.copyOf(evaluations, ply) : NO_EVALUATIONS;
    }
}
