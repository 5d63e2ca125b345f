package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.Game;
import io.plykit.chess.archive.format.modelled.comments.CommentModel;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.context.TokenKind;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.StartCode;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.pgn.syntax.GameParser;
import java.util.ArrayList;
import java.util.List;

/** Codes a game's movetext token by token: its kind, the gap before it, and what it says. It writes one long line. */
public final class MovetextModel {
    private static final int CONTEXTS = TokenKind.COUNT * TokenKind.COUNT * 32;

    // A context's usual kind earns one point of trust whenever it comes, and any other kind costs it several.
    private static final int TRUSTED = 12;
    private static final int MOST_TRUST = 48;
    private static final int DISTRUST = 4;

    /** A line of play that is open. */
    private static final class Branch {
        final Line now = new Line();
        final Line before = new Line();

        /** The file's move number minus the board's. */
        int numberOffset;

        int moves;
    }

    /** The facts about the main line from which the tags are predicted. */
    public final MainLineFacts mainLine = new MainLineFacts();

    private final BlockCoders coders;
    private final MoveModel moves;
    private final GameEndModel ends;
    private final MoveSpelling spelling;
    private final CommentModel comments;
    private final LayoutString dots;
    private final TokenGaps gaps;
    private final Vocabulary glyphs = new Vocabulary(SymbolTopic.GLYPH.id());
    private final Vocabulary words = new Vocabulary(SymbolTopic.WORD.id());
    private final FlagModel kinds = new FlagModel(CONTEXTS * TokenKind.COUNT);
    private final byte[] usualKinds = new byte[CONTEXTS];
    private final byte[] trust = new byte[CONTEXTS];
    private final List<Branch> branches = new ArrayList<>(List.of(new Branch()));
    private Branch branch = branches.get(0);
    private int depth;
    private boolean goesOn;

    /** Which of the last two moves had a comment, the latest in the lowest bit. */
    private int commented;

    private int lastGlyph;
    private int lastWord;

    public MovetextModel(BlockCoders coders, Model model) {
        this.coders = coders;
        moves = model.newMoves();
        ends = new GameEndModel(coders, model);
        spelling = new MoveSpelling(coders);
        comments = new CommentModel(coders, model, moves);
        dots = new LayoutString(coders, SymbolTopic.DOTS, 2);
        gaps = new TokenGaps(coders, TokenKind.COUNT * TokenKind.COUNT * 2);
        branch.now.start(StartPositions.standard());
    }

    public void code(ParsedGame source, String timeControl, Bytes out) {
        begin(source, timeControl);
        TokenKind previous = TokenKind.END;
        TokenKind earlier = TokenKind.END;
        for (int i = 0; i < ParsedGame.MOST_TOKENS; i++) {
            TokenKind kind = kindAndGap(previous, earlier, source, out);
            if (kind == TokenKind.END) {
                mainLine.end(branches.get(0).now, comments.secondsUsed());
                return;
            }
            int written = out.length;
            token(kind, source, source.reach(written), out);
            if (out.length == written) {
                throw new IllegalArgumentException("it holds an empty token");
            }
            earlier = previous;
            previous = kind;
        }
        throw new IllegalArgumentException("it holds a game with too many tokens");
    }

    private void begin(ParsedGame source, String timeControl) {
        Board given = source.parser.tags().startBoard();
        boolean setUp = coders.tags
                .about(SymbolTopic.SET_UP.id(), StartPositions.isStandard(mainLine.start) ? 0 : 1, 0)
                .flag(!StartPositions.isStandard(given));
        Board start = setUp ? StartCode.code(coders.tags.coder, given) : StartPositions.standard();
        depth = 0;
        branch = branches.get(0);
        branch.now.startNext(start);
        branch.before.remember(branch.now);
        branch.numberOffset = 0;
        branch.moves = 0;
        mainLine.begin(start);
        comments.begin(timeControl);
        moves.prefetch(source.openingHashes, Math.min(source.parser.plies(), source.openingHashes.length));
        ends.begin(source);
        goesOn = ends.goesOn(branch.now);
    }

    /** Codes the next token's kind, and the gap before it. Where both are nearly always the same, one flag says so. */
    private TokenKind kindAndGap(TokenKind previous, TokenKind earlier, ParsedGame source, Bytes out) {
        int side = branch.now.board.flip >> 5;
        int place = depth == 0 ? (goesOn ? 0 : 1) : branch.moves < 2 ? 2 : 3;
        int context =
                (((previous.number * TokenKind.COUNT + earlier.number) * 4 + place) * 4 + (commented >> 1 & 3)) * 2
                        + side;
        int gapContext = (previous.number * 2 + side) * TokenKind.COUNT;
        int number = branch.now.board.fullmoves + branch.numberOffset;
        int start = out.length;
        source.reach(start);
        TokenKind usual = TokenKind.withNumber(usualKinds[context]);
        if (trust[context] >= TRUSTED && usual != TokenKind.END) {
            boolean given = gaps.guess(gapContext + usual.number, number, usual, source, out);
            if (kinds.code(coders.layout.coder, (context + 1) * TokenKind.COUNT - 1, given)) {
                trust[context] = (byte) Math.min(trust[context] + 1, MOST_TRUST);
                return usual;
            }
            out.length = start;
        }
        TokenKind kind = kind(coders.decoding ? TokenKind.END : given(source, number), context, place == 1 ? 1 : 0);
        if (kind != TokenKind.END) {
            gaps.code(gapContext + kind.number, number, kind, source, out);
        }
        return kind;
    }

    /** The expected number before a move is no token, but a part of the move's gap. */
    private static TokenKind given(ParsedGame source, int number) {
        int next = source.next;
        boolean inGap = source.is(next, TokenKind.NUMBER)
                && source.is(next + 1, TokenKind.MOVE)
                && source.number(next) == number;
        return inGap ? TokenKind.MOVE : source.kind(next);
    }

    private TokenKind kind(TokenKind given, int context, int first) {
        int kind = first;
        while (kind < TokenKind.COUNT - 1
                && !kinds.code(coders.layout.coder, context * TokenKind.COUNT + kind, given.number == kind)) {
            kind++;
        }
        int earned = trust[context] + (kind == usualKinds[context] ? 1 : -DISTRUST);
        trust[context] = (byte) Math.max(0, Math.min(earned, MOST_TRUST));
        usualKinds[context] = earned < 0 ? (byte) kind : usualKinds[context];
        return TokenKind.withNumber(kind);
    }

    private void token(TokenKind kind, ParsedGame source, int index, Bytes out) {
        switch (kind) {
            case MOVE -> move(source, index, out);
            case NUMBER -> number(source, index, out);
            case COMMENT -> {
                comments.code(source, index, branch.before, branch.now, depth == 0, out);
                commented |= 1;
            }
            case OPEN -> open(out);
            case CLOSE -> close(out);
            case RESULT -> {
                mainLine.result = ends.result(branch.now, source.result(index));
                out.add(mainLine.result.toString());
            }
            case GLYPH -> {
                int hint = moves.surprise() / 8 + 16 * branch.now.board.flip + (goesOn ? 0 : 1 << 12);
                lastGlyph = glyphs.code(coders.comments, coders.shortText, lastGlyph, hint, word(source, index));
                out.add(glyphs.word(lastGlyph));
            }
            default -> {
                lastWord = words.code(coders.layout, coders.shortText, lastWord, 0, word(source, index));
                out.add(words.word(lastWord));
            }
        }
    }

    private String word(ParsedGame source, int index) {
        return coders.decoding ? "" : source.token(index);
    }

    /** A move number that no move follows, or that is not the expected one. The next is expected to be as far off. */
    private void number(ParsedGame source, int index, Bytes out) {
        Board board = branch.now.board;
        branch.numberOffset += (int) coders.layout
                .about(SymbolTopic.MOVE_NUMBER.id(), branch.numberOffset, 0)
                .signed(source.number(index) - board.fullmoves - branch.numberOffset, 4);
        out.addNumber(board.fullmoves + branch.numberOffset, 1);
        out.add(dots.code(
                board.flip >> 5, Bytes.string(source.flat.array, source.digitsEnd(index), source.ends[index])));
    }

    private void move(ParsedGame source, int index, Bytes out) {
        Line line = branch.now;
        if (line.isCheckmate() || (depth == 0 && line.ply == Game.MAX_PLIES)) {
            throw new IllegalArgumentException("it holds a move where there can be none");
        }
        branch.before.remember(line);
        int move = moves.code(coders.moves, line, source.moves[index]);
        line.play(move);
        branch.moves++;
        spelling.code(branch.before.board, move, line, source, index, out);
        commented <<= 1;
        if (depth == 0) {
            mainLine.moved(line);
            comments.moved();
            goesOn = ends.goesOn(line);
        }
    }

    private void open(Bytes out) {
        if (++depth > GameParser.DEEPEST) {
            throw new IllegalArgumentException("it holds variations that nest too deep");
        } else if (depth == branches.size()) {
            branches.add(new Branch());
        }
        Branch variation = branches.get(depth);
        variation.now.resume(branch.before);
        variation.before.remember(branch.before);
        variation.numberOffset = branch.numberOffset;
        variation.moves = 0;
        branch = variation;
        out.add('(');
    }

    private void close(Bytes out) {
        if (depth == 0) {
            throw new IllegalArgumentException("it closes a variation that is not open");
        }
        branch = branches.get(--depth);
        out.add(')');
    }
}
