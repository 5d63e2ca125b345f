package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.Game;
import io.plykit.chess.archive.format.Bytes;
import io.plykit.chess.archive.format.modelled.comments.CommentModel;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.StartCode;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Token;
import java.util.ArrayList;
import java.util.List;

/** Codes a game's movetext token by token: its kind, the gap before it, and what it says. It writes one long line. */
public final class MovetextModel {
    /** The kinds that are asked for in turn, which are the first ones of {@link Token}. */
    private static final Token[] KINDS = Token.values();

    private static final int KIND_COUNT = Token.END.ordinal() + 1;

    private static final int CONTEXTS = KIND_COUNT * KIND_COUNT * 32;

    // A context's usual kind earns one point of trust whenever it comes, and any other kind costs it several.
    private static final int TRUSTED = 12;
    private static final int MOST_TRUST = 48;
    private static final int DISTRUST = 4;

    /** A line of play that is open. */
    private static final class Branch {
        final Line now = new Line();
        final Line before = new Line();

        /** What the file's move numbers have more than the board's. */
        int numberOffset;

        int moves;
    }

    /** What the tags may repeat. */
    public final MainLineFacts outcome = new MainLineFacts();

    private final BlockCoders streams;
    private final MoveModel moves;
    private final GameEndModel ends;
    private final MoveSpelling spelling;
    private final CommentModel comments;
    private final LayoutString dots;
    private final TokenGaps gaps;
    private final Vocabulary glyphs = new Vocabulary(SymbolTopic.GLYPH.id());
    private final Vocabulary words = new Vocabulary(SymbolTopic.WORD.id());
    private final FlagModel kinds = new FlagModel(CONTEXTS * KIND_COUNT);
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

    public MovetextModel(BlockCoders streams, Model model) {
        this.streams = streams;
        moves = model.newMoves();
        ends = new GameEndModel(streams, model);
        spelling = new MoveSpelling(streams);
        comments = new CommentModel(streams, model, moves);
        dots = new LayoutString(streams, SymbolTopic.DOTS, 2);
        gaps = new TokenGaps(streams, KIND_COUNT * KIND_COUNT * 2);
        branch.now.start(StartPositions.standard());
    }

    public void code(ParsedGame source, String timeControl, Bytes out) {
        begin(source, timeControl);
        Token previous = Token.END;
        Token earlier = Token.END;
        for (int i = 0; i < ParsedGame.MOST_TOKENS; i++) {
            Token kind = approach(previous, earlier, source, out);
            if (kind == Token.END) {
                outcome.end(branches.get(0).now, comments.secondsUsed());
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
        Board given = source.parser.startBoard();
        boolean setUp = streams.tags
                .about(SymbolTopic.SET_UP.id(), StartPositions.isStandard(outcome.start) ? 0 : 1, 0)
                .flag(!StartPositions.isStandard(given));
        Board start = setUp ? StartCode.code(streams.tags.coder, given) : StartPositions.standard();
        depth = 0;
        branch = branches.get(0);
        branch.now.startNext(start);
        branch.before.remember(branch.now);
        branch.numberOffset = 0;
        branch.moves = 0;
        outcome.begin(start);
        comments.begin(timeControl);
        ends.begin(source);
        goesOn = ends.goesOn(branch.now);
    }

    /** Codes the next token's kind, and the gap before it. Where both are nearly always the same, one flag says so. */
    private Token approach(Token previous, Token earlier, ParsedGame source, Bytes out) {
        int side = branch.now.board.flip >> 5;
        int place = depth == 0 ? (goesOn ? 0 : 1) : branch.moves < 2 ? 2 : 3;
        int context =
                (((previous.ordinal() * KIND_COUNT + earlier.ordinal()) * 4 + place) * 4 + (commented >> 1 & 3)) * 2
                        + side;
        int gapContext = (previous.ordinal() * 2 + side) * KIND_COUNT;
        int number = branch.now.board.fullmoves + branch.numberOffset;
        int start = out.length;
        source.reach(start);
        Token usual = KINDS[usualKinds[context]];
        if (trust[context] >= TRUSTED && usual != Token.END) {
            boolean given = gaps.guess(gapContext + usual.ordinal(), number, usual, source, out);
            if (kinds.code(streams.layout.coder, (context + 1) * KIND_COUNT - 1, given)) {
                trust[context] = (byte) Math.min(trust[context] + 1, MOST_TRUST);
                return usual;
            }
            out.length = start;
        }
        Token kind = kind(streams.decoding ? Token.END : given(source, number), context, place == 1 ? 1 : 0);
        if (kind != Token.END) {
            gaps.code(gapContext + kind.ordinal(), number, kind, source, out);
        }
        return kind;
    }

    /** The expected number before a move is no token, but a part of the move's gap. */
    private static Token given(ParsedGame source, int number) {
        int next = source.next;
        boolean inGap = source.kinds[next] == Token.NUMBER
                && source.kinds[next + 1] == Token.MOVE
                && source.number(next) == number;
        return inGap ? Token.MOVE : source.kinds[next];
    }

    private Token kind(Token given, int context, int first) {
        int kind = first;
        while (kind < KIND_COUNT - 1
                && !kinds.code(streams.layout.coder, context * KIND_COUNT + kind, given.ordinal() == kind)) {
            kind++;
        }
        int earned = trust[context] + (kind == usualKinds[context] ? 1 : -DISTRUST);
        trust[context] = (byte) Math.max(0, Math.min(earned, MOST_TRUST));
        usualKinds[context] = earned < 0 ? (byte) kind : usualKinds[context];
        return KINDS[kind];
    }

    private void token(Token kind, ParsedGame source, int index, Bytes out) {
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
                outcome.result = ends.result(branch.now, source.result(index));
                out.add(outcome.result.toString());
            }
            case GLYPH -> {
                int hint = moves.surprise() / 8 + 16 * branch.now.board.flip + (goesOn ? 0 : 1 << 12);
                lastGlyph = glyphs.code(streams.comments, streams.shortText, lastGlyph, hint, word(source, index));
                out.add(glyphs.word(lastGlyph));
            }
            default -> {
                lastWord = words.code(streams.layout, streams.shortText, lastWord, 0, word(source, index));
                out.add(words.word(lastWord));
            }
        }
    }

    private String word(ParsedGame source, int index) {
        return streams.decoding ? "" : source.token(index);
    }

    /** A move number that no move follows, or that is not the expected one. The next is expected to be as far off. */
    private void number(ParsedGame source, int index, Bytes out) {
        Board board = branch.now.board;
        branch.numberOffset += (int) streams.layout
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
        int move = moves.code(streams.moves, line, source.moves[index]);
        line.play(move);
        branch.moves++;
        spelling.code(branch.before.board, move, line, source, index, out);
        commented <<= 1;
        if (depth == 0) {
            outcome.moved(line);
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
