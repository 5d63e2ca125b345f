package io.plykit.chess.pgn.visitor;

import io.plykit.chess.Game;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.GameTags;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.syntax.Token;
import java.util.Arrays;
import java.util.BitSet;

/** Hands one game's text to a {@link GameVisitor}. It is reused from game to game, and belongs to one thread. */
public final class TextVisit {
    /** Why a game past the limit of size is unreadable. */
    public static final String TOO_LONG = "the game's text is longer than 16 MiB";

    private final GameParser parser = new GameParser();
    private final CommentReader comments = new CommentReader();

    /** By depth: whether that open line has had a move. */
    private final BitSet hasMove = new BitSet();

    /**
     * Where each comment, glyph and opening parenthesis before a line's first move starts and ends. Only that move shows
     * that there is a line to hand them to.
     */
    private int[] held = new int[16];

    private int heldPlaces;

    private GameVisitor visitor = new GameVisitor() {};
    private byte[] text = {};
    private int start;
    private boolean isTooLong;

    /** The parser, which stands at the token that is being handed over, or at the first move after it. */
    public GameParser parser() {
        return parser;
    }

    /** Visits the game between two places, and returns whether it is readable as far as the visitor went. */
    public boolean visit(byte[] bytes, int from, int to, GameVisitor taker) {
        text = bytes;
        start = from;
        visitor = taker;
        isTooLong = to - from > Splitter.LONGEST_GAME;
        if (isTooLong) {
            return false;
        }
        parser.begin(bytes, from, to);
        hasMove.clear();
        heldPlaces = 0;
        visitTags(parser.tags());
        boolean isWhole = visitMoves();
        if (isWhole && parser.fault() == null) {
            releaseWithoutMove();
            if (visitor.wantsWarnings()) {
                parser.warnings().forEach(visitor::warning);
            }
            visitor.end(parser.result());
        }
        return parser.fault() == null;
    }

    /** Why the last game is unreadable, given its number, and its first line and offset in its source, or -1. */
    public PgnException fault(long game, long line, long offset) {
        int at = isTooLong ? start : parser.faultAt();
        String reason = isTooLong ? TOO_LONG : String.valueOf(parser.fault());
        return new PgnException(
                game, line + LineEnds.count(text, start, at), offset < 0 ? -1 : offset + at - start, reason);
    }

    private void visitTags(GameTags tags) {
        for (int tag = 0; tag < tags.count() && visitor.wantsTags(); tag++) {
            visitor.tag(text, tags.nameStart(tag), tags.nameEnd(tag), tags.valueStart(tag), tags.valueEnd(tag));
        }
        visitor.startMoves(tags.startBoard());
        tags.forEachComment((from, to) -> hand(Token.COMMENT, from, to));
    }

    /** Returns whether it read to the end. */
    private boolean visitMoves() {
        for (Token token = parser.next(); token != Token.END; token = parser.next()) {
            switch (token) {
                case MOVE -> {
                    move();
                    if (visitor.isDone()) {
                        return false;
                    }
                }
                case COMMENT, GLYPH -> note(token);
                case OPEN -> open();
                case CLOSE -> close();
                case OTHER -> {
                    if (parser.depth() > 0 && parser.isLineCut()) {
                        cutVariation();
                    }
                }
                default -> {}
            }
        }
        return true;
    }

    private void move() {
        boolean isFirst = !hasMove.get(parser.depth());
        if (isFirst) {
            hasMove.set(parser.depth());
            if (parser.depth() > 0) {
                visitor.startVariation();
            }
            handHeld(Token.COMMENT);
        }
        visitor.move(parser.linePlies(), parser.boardBefore(), parser.move(), parser.boardAfter());
        if (isFirst) {
            handHeld(Token.GLYPH);
            heldPlaces = 0;
        }
    }

    private void hold() {
        if (heldPlaces == held.length) {
            held = Arrays.copyOf(held, 2 * heldPlaces);
        }
        held[heldPlaces++] = parser.tokenStart();
        held[heldPlaces++] = parser.tokenEnd();
    }

    private Token heldToken(int place) {
        byte first = text[held[place]];
        return first == '(' ? Token.OPEN : first == '{' || first == ';' ? Token.COMMENT : Token.GLYPH;
    }

    private void handHeld(Token kind) {
        for (int i = 0; i < heldPlaces; i += 2) {
            if (heldToken(i) == kind) {
                hand(kind, held[i], held[i + 1]);
            }
        }
    }

    private void note(Token token) {
        int depth = parser.depth();
        if (hasMove.get(depth) || (depth == 0 && token == Token.COMMENT)) {
            hand(token, parser.tokenStart(), parser.tokenEnd());
        } else {
            hold();
        }
        if (token == Token.COMMENT && depth == 0 && parser.plies() > 0 && visitor.wantsWarnings()) {
            checkClock();
        }
    }

    private void checkClock() {
        long millis =
                comments.read(text, parser.tokenStart(), parser.tokenEnd()).clock();
        if (comments.lostClock()) {
            String lost = millis == CommentCommands.NO_CLOCK
                    ? "is left out: it must be h:mm:ss, from 0 to " + Game.MAX_CLOCK.toHours() + " hours"
                    : "is cut to whole milliseconds";
            parser.warn(PgnWarning.Kind.CLOCK_LOST, "the clock at move " + parser.boardBefore().fullmoves + " " + lost);
        }
    }

    private void open() {
        hasMove.clear(parser.depth());
        if (visitor.wantsVariations() && hasMove.get(0)) {
            hold();
        } else {
            unread(Token.OPEN, parser.tokenStart(), parser.tokenEnd());
            parser.cutLine();
            if (passRestOfVariation()) {
                unread(Token.CLOSE, parser.tokenStart(), parser.tokenEnd());
            }
        }
    }

    private void close() {
        if (hasMove.get(parser.depth() + 1)) {
            visitor.endVariation();
        } else {
            releaseWithoutMove();
            unread(Token.CLOSE, parser.tokenStart(), parser.tokenEnd());
        }
    }

    /** The comments after a bad move are about that move or later ones, so no move that is handed over gets them. */
    private void cutVariation() {
        for (int i = 0; i < heldPlaces; i += 2) {
            unread(heldToken(i), held[i], held[i + 1]);
        }
        heldPlaces = 0;
        unread(Token.OTHER, parser.numberedStart(), parser.tokenEnd());
        if (passRestOfVariation()) {
            close();
        }
    }

    /** Returns whether it stopped at the variation's closing parenthesis, and not at the end of the text. */
    private boolean passRestOfVariation() {
        int depth = parser.depth();
        Token token = parser.next();
        for (; token != Token.END && parser.depth() >= depth; token = parser.next()) {
            unread(token, parser.tokenStart(), parser.tokenEnd());
        }
        return token != Token.END;
    }

    private void releaseWithoutMove() {
        for (int i = 0; i < heldPlaces; i += 2) {
            if (heldToken(i) == Token.COMMENT) {
                hand(heldToken(i), held[i], held[i + 1]);
            } else {
                unread(heldToken(i), held[i], held[i + 1]);
            }
        }
        heldPlaces = 0;
    }

    private void hand(Token token, int from, int to) {
        if (token == Token.COMMENT) {
            visitor.comment(text, from + 1, commentEnd(from, to));
        } else if (!isStraySign(from, to)) {
            visitor.glyph(Glyphs.number(text, from, to), text, from, to);
        }
    }

    /** A + or # after a space is a check sign, perhaps with a full stop, or marks a diagram. It is no glyph. */
    private boolean isStraySign(int from, int to) {
        int at = from;
        while (at < to && (text[at] == '+' || text[at] == '#' || text[at] == '.')) {
            at++;
        }
        return at == to;
    }

    private void unread(Token token, int from, int to) {
        boolean isComment = token == Token.COMMENT;
        visitor.unread(token, text, isComment ? from + 1 : from, isComment ? commentEnd(from, to) : to);
    }

    private int commentEnd(int from, int to) {
        return text[from] == '{' ? to - 1 : to;
    }
}
