package io.plykit.chess.archive.block;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.archive.mixing.Flags;
import io.plykit.chess.archive.mixing.Vocabulary;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.EndModel;
import io.plykit.chess.codec.model.Line;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.MoveModel;
import io.plykit.chess.codec.model.StartCode;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Token;
import java.util.ArrayList;
import java.util.List;

/** Codes a game's movetext token by token: its kind, the space before it, and what it says. It writes one long line. */
final class MovetextModel {
    /** The kinds that are asked for in turn, which are the first ones of {@link Token}. */
    private static final Token[] KINDS = Token.values();

    private static final int KIND_COUNT = Token.END.ordinal() + 1;

    /** After so many alike in a row, a context first asks whether the kind is the same again. */
    private static final int SETTLED = 24;

    /** A line of play that is open. */
    private static final class Branch {
        final Line now = new Line();
        final Line before = new Line();

        /** What the file's move numbers have more than the board's. */
        int numberOffset;

        int moves;
    }

    /** What the tags may repeat. */
    final Outcome outcome = new Outcome();

    private final Streams streams;
    private final MoveModel moves;
    private final EndModel ends;
    private final Spelling spelling;
    private final CommentModel comments;
    private final MoveNumbers numbers;
    private final Recurring gaps;
    private final Vocabulary glyphs = new Vocabulary(Topic.GLYPH.id());
    private final Vocabulary words = new Vocabulary(Topic.WORD.id());
    private final Flags kinds = new Flags(KIND_COUNT * KIND_COUNT * 32 * KIND_COUNT);

    /** By context, the last kind plus 16 times its repeats. */
    private final int[] runs = new int[KIND_COUNT * KIND_COUNT * 32];

    private final List<Branch> branches = new ArrayList<>(List.of(new Branch()));
    private Branch branch = branches.get(0);
    private int depth;
    private boolean goesOn;

    /** Which of the last two moves had a comment, the latest in the lowest bit. */
    private int commented;

    private int lastGlyph;
    private int lastWord;

    MovetextModel(Streams streams, Model model) {
        this.streams = streams;
        moves = model.newMoves();
        ends = new EndModel(model.ends().learningAt(24), model.isLean());
        spelling = new Spelling(streams);
        comments = new CommentModel(streams, model, moves);
        numbers = new MoveNumbers(streams);
        gaps = new Recurring(streams, Topic.GAP, KIND_COUNT * KIND_COUNT * 2);
        branch.now.start(StartPositions.standard());
    }

    void code(SourceGame source, String timeControl, Bytes out) {
        begin(source, timeControl);
        Token previous = Token.END;
        Token earlier = Token.END;
        for (int i = 0; i < SourceGame.MOST_TOKENS; i++) {
            int index = streams.decoding ? 0 : i;
            Token kind = kind(streams.decoding ? Token.END : classify(source, index), previous, earlier);
            if (kind == Token.END) {
                outcome.end(branches.get(0).now, comments.secondsUsed());
                return;
            } else if (i > 0) {
                int context = (previous.ordinal() * KIND_COUNT + kind.ordinal()) * 2 + (branch.now.board.flip >> 5);
                out.add(gaps.code(
                        context, source.flat.array, source.ends[Math.max(index - 1, 0)], source.starts[index]));
            }
            int written = out.length;
            token(kind, source, index, out);
            if (out.length == written) {
                throw new IllegalArgumentException("it holds an empty token");
            }
            earlier = previous;
            previous = kind;
        }
        throw new IllegalArgumentException("it holds a game with too many tokens");
    }

    private void begin(SourceGame source, String timeControl) {
        Board given = source.parser.startBoard();
        boolean setUp = streams.tags
                .about(Topic.SET_UP.id(), StartPositions.isStandard(outcome.start) ? 0 : 1, 0)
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
        goesOn = ends.goesOn(streams.moves, branch.now, source.parser.plies() > 0);
    }

    /** A number or a result in an unusual form is just a word. */
    private static Token classify(SourceGame source, int index) {
        Token kind = source.kinds[index];
        boolean odd = kind == Token.NUMBER
                ? !MoveNumbers.isPlain(source.flat.array, source.starts[index], source.ends[index])
                : kind == Token.RESULT && resultAt(source, index) < 0;
        return odd ? Token.OTHER : kind;
    }

    private static int resultAt(SourceGame source, int index) {
        for (Result result : Result.values()) {
            if (Bytes.equal(result.toString(), source.flat.array, source.starts[index], source.ends[index])) {
                return result.ordinal();
            }
        }
        return -1;
    }

    private Token kind(Token given, Token previous, Token earlier) {
        int place = depth == 0 ? (goesOn ? 0 : 1) : branch.moves < 2 ? 2 : 3;
        int state = (place * 4 + (commented >> 1 & 3)) * 2 + (branch.now.board.flip >> 5);
        int context = (previous.ordinal() * KIND_COUNT + earlier.ordinal()) * 32 + state;
        int run = runs[context];
        if (run >= 16 * SETTLED
                && kinds.code(streams.layout.coder, (context + 1) * KIND_COUNT - 1, given.ordinal() == run % 16)) {
            return KINDS[run % 16];
        }
        int kind = place == 1 ? 1 : 0;
        while (kind < KIND_COUNT - 1
                && !kinds.code(streams.layout.coder, context * KIND_COUNT + kind, given.ordinal() == kind)) {
            kind++;
        }
        runs[context] = kind == run % 16 ? run + 16 : kind;
        return KINDS[kind];
    }

    private void token(Token kind, SourceGame source, int index, Bytes out) {
        switch (kind) {
            case MOVE -> move(source, index, out);
            case NUMBER ->
                branch.numberOffset = numbers.code(branch.now.board, branch.numberOffset, source, index, out);
            case COMMENT -> {
                comments.code(source, index, branch.before, branch.now, depth == 0, out);
                commented |= 1;
            }
            case OPEN -> open(out);
            case CLOSE -> close(out);
            case RESULT -> {
                Result given = streams.decoding ? Result.UNKNOWN : Result.values()[resultAt(source, index)];
                outcome.result = ends.result(streams.moves, branch.now, given);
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

    private String word(SourceGame source, int index) {
        return streams.decoding ? "" : source.token(index);
    }

    private void move(SourceGame source, int index, Bytes out) {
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
            goesOn = ends.goesOn(streams.moves, line, line.ply < source.parser.plies());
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
