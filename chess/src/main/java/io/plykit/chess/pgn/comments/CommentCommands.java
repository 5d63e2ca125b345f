package io.plykit.chess.pgn.comments;

import static io.plykit.chess.pgn.comments.CommentCursor.NONE;

import io.plykit.chess.Game;
import io.plykit.chess.pgn.comments.CommentReader.Part;
import org.jspecify.annotations.Nullable;

/** Reads a comment's commands, such as {@code [%clk 0:02:59.9]} and {@code [%eval -0.32]}, for a {@link CommentReader}. */
public final class CommentCommands {
    /** In place of a time's milliseconds: there is none. */
    public static final long NO_CLOCK = -1;

    static final long LONGEST_CLOCK = Game.MAX_CLOCK.toMillis();

    // ChessBase writes a mate as one of these numbers of centipawns, less the plies to it.
    private static final int PROFILE_MATE = 30_000;
    private static final int ENGINE_MATE = 32_767;
    private static final int LONGEST_MATE = 500;

    private final CommentCursor in;
    private final CommentReader found;
    private final Score score = new Score();

    CommentCommands(CommentCursor in, CommentReader found) {
        this.in = in;
        this.found = found;
    }

    /** Reads the command whose {@code [%} has been taken, and returns its kind. One that is never closed has none. */
    @Nullable
    Part read() {
        Part part = readValue();
        while (in.at < in.end && in.peek() != ']' && !(in.peek() == '[' && startsCommand())) {
            in.at++;
        }
        return in.take(']') ? part : null;
    }

    private boolean startsCommand() {
        return in.at + 1 < in.end && in.text[in.at + 1] == '%';
    }

    private Part readValue() {
        if (takeName("clk")) {
            long millis = closed(in.time());
            found.addClock(millis, in.droppedDigits);
            return Part.CLOCK;
        } else if (takeName("eval")) {
            readEvaluation();
            return Part.EVALUATION;
        } else if (takeName("clkc")) {
            long hundredths = closed(in.wholeNumber());
            found.addClock(hundredths == NONE ? NO_CLOCK : 10 * hundredths, false);
            return Part.CLOCK;
        } else if (takeName("emt")) {
            found.addSpent(closed(in.time()));
            return Part.CLOCK;
        } else if (takeName("evp")) {
            readProfile();
            return Part.EVALUATION;
        }
        return takeName("egt") || takeName("mct") || takeName("timestamp") ? Part.CLOCK : Part.OTHER_COMMAND;
    }

    /** Takes a name, and the white space that must follow it. */
    private boolean takeName(String name) {
        int start = in.at;
        boolean isTaken = in.take(name) && in.skipSpace();
        in.at = isTaken ? in.at : start;
        return isTaken;
    }

    /** The number, if the command ends after it. */
    private long closed(long number) {
        in.skipSpace();
        return in.peek() == ']' ? number : NONE;
    }

    private void readEvaluation() {
        boolean isScore = score.read(in);
        boolean hasDepth = takeSeparator(',') || takeSeparator('/');
        long depth = closed(hasDepth ? in.wholeNumber() : 0);
        if (!isScore || depth == NONE) {
            found.addUnreadEvaluation();
        } else {
            boolean isChessBase = hasDepth && !score.isMate && score.decimals == 0;
            int evaluation = isChessBase ? chessBaseEvaluation(score.sign, score.whole) : score.evaluation();
            found.addEvaluation(evaluation, hasDepth ? (int) depth : CommentReader.NO_DEPTH, false);
        }
    }

    private boolean takeSeparator(char separator) {
        in.skipSpace();
        boolean isTaken = in.take(separator);
        in.skipSpace();
        return isTaken;
    }

    /** ChessBase's {@code [%evp first,last,…]} has White's centipawns after each number of plies from first to last. */
    private void readProfile() {
        long plies = in.wholeNumber();
        if (plies == NONE || plies > Game.MAX_PLIES || !takeSeparator(',') || in.wholeNumber() == NONE) {
            found.addUnreadEvaluation();
            return;
        }
        found.startProfile((int) plies);
        for (; plies <= Game.MAX_PLIES && takeSeparator(',') && score.read(in); plies++) {
            found.addToProfile(chessBaseEvaluation(score.sign, score.whole));
        }
    }

    /** A mate in no plies is no evaluation: ChessBase writes it for a finished game, and for a position not analysed. */
    private static int chessBaseEvaluation(int sign, int amount) {
        int pliesToMate = (amount <= PROFILE_MATE ? PROFILE_MATE : ENGINE_MATE) - amount;
        if (pliesToMate < 0 || pliesToMate > LONGEST_MATE) {
            return Evaluations.ofCentipawns(sign * amount);
        }
        return pliesToMate == 0 ? Evaluations.NONE : Evaluations.ofMate(sign * ((pliesToMate + 1) / 2));
    }
}
