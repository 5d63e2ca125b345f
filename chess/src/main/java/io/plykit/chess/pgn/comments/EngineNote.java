package io.plykit.chess.pgn.comments;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;
import static io.plykit.chess.pgn.comments.CommentCursor.NONE;
import static io.plykit.chess.pgn.comments.CommentReader.NO_DEPTH;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/**
 * Reads what a program that runs engine matches writes at the start of a comment, for a {@link CommentReader}.
 *
 * <pre>
 * program               note                                      score is for   a mate counts
 * cutechess, fastchess  +0.41/18 1.2s, tl=58.8s                   the mover      plies
 * Arena                 (e2e4 e7e5) +0.41/18 3                    the mover      moves
 * TCEC                  d=18, mt=1200, tl=58800, wv=0.41,         White          plies
 * </pre>
 */
final class EngineNote {
    /** A longer time that stands alone is taken for prose, as {@code 1970s} is. */
    private static final long LONGEST_LONE_TIME = 1_000_000;

    /** How these programs say why a game ended, after the last move's note. */
    private static final Pattern ENDING = Pattern.compile(
            "((White|Black)( mates| resigns| disconnects|'s connection stalls| makes an illegal move"
                    + "| (wins|loses|forfeits) (by adjudication|on time))"
                    + "|Draw by (adjudication|stalemate|3-fold repetition|fifty moves rule|insufficient mating material"
                    + "|timeout vs insufficient material)"
                    + "|3-fold repetition|50 moves rule|Fifty moves rule|Insufficient material|Stalemate"
                    + "|(User |Arena )?Adjudication|No result|TCEC (draw|win) rule|SyzygyTB)(:.*)? ?",
            Pattern.CASE_INSENSITIVE);

    private static final int LONGEST_ENDING = 100;

    private final CommentCursor in;
    private final CommentReader found;
    private final Score score = new Score();
    private int evaluation;
    private boolean isForMover;
    private long depth;
    private long spent;
    private long clock;

    EngineNote(CommentCursor in, CommentReader found) {
        this.in = in;
        this.found = found;
    }

    /** Takes the note that starts here, if one does. */
    boolean read() {
        if (in.take("WhiteEngineOptions:")) {
            // TCEC lists both engines' settings before the first move.
            in.at = in.end;
            return true;
        }
        int start = in.at;
        clear();
        boolean isNote = readScoreAndTime() || readLoneWord(start);
        if (!isNote) {
            in.at = start;
            clear();
        }
        isNote |= readFields();
        if (!isNote) {
            in.at = start;
            return false;
        }
        found.addEvaluation(evaluation, depth == NONE ? NO_DEPTH : (int) depth, isForMover);
        if (spent != NONE) {
            found.addSpent(spent);
        }
        if (clock != NO_CLOCK) {
            found.addClock(clock, false);
        }
        skipEnding();
        return true;
    }

    private void skipEnding() {
        int left = in.end - in.at;
        if (left > 0 && left <= LONGEST_ENDING && (in.isAtLetter() || in.isAtDigit())) {
            String rest = new String(in.text, in.at, left, ISO_8859_1).replaceAll("\\s+", " ");
            in.at = ENDING.matcher(rest).matches() ? in.end : in.at;
        }
    }

    private void clear() {
        evaluation = Evaluations.NONE;
        depth = NONE;
        spent = NONE;
        clock = NO_CLOCK;
    }

    private boolean readScoreAndTime() {
        boolean hasLine = skipExpectedLine();
        // Prose has such numbers too, as in "6.5/9", but with no sign and one decimal.
        if (!score.read(in) || !(score.isMate || score.decimals == 2 || (score.hasSign && score.decimals > 0))) {
            return false;
        }
        depth = in.take('/') ? in.wholeNumber() : NONE;
        if (depth == NONE || !in.isAtWordEnd()) {
            return false;
        }
        int scoreEnd = in.at;
        in.take(',');
        in.skipSpace();
        int timeStart = in.at;
        spent = time(false);
        boolean isArena = hasLine || (spent != NONE && in.text[in.at - 1] != 's');
        in.at = spent == NONE ? scoreEnd : in.at;
        // The winner mates in an odd number of plies and the loser in an even one, so other numbers are moves.
        evaluation = evaluation(!isArena && (score.whole % 2 == 1) == (score.sign > 0));
        isForMover = true;
        if (in.at > timeStart && in.skipSpace()) {
            skipExpectedLine();
        }
        return true;
    }

    private boolean skipExpectedLine() {
        int start = in.at;
        if (in.take('(')) {
            in.skipTo(')');
            in.at = in.take(')') ? in.at : start;
            in.skipSpace();
        }
        return in.at > start;
    }

    /** A mate is at least a move away, as the engine saw it before it moved. */
    private int evaluation(boolean mateCountsPlies) {
        int moves = Math.max(1, mateCountsPlies ? (score.whole + 1) / 2 : score.whole);
        return score.isMate ? Evaluations.ofMate(score.sign * moves) : score.evaluation();
    }

    /** A move without a search has only {@code book}, or its time. */
    private boolean readLoneWord(int start) {
        in.at = start;
        clear();
        if (!in.take("book")) {
            spent = time(false);
            if (spent == NONE || in.text[in.at - 1] != 's' || spent > LONGEST_LONE_TIME) {
                return false;
            }
        }
        in.skipSpace();
        return in.at == in.end || in.peek() == ',';
    }

    /** Reads {@code 1.2s}, {@code 40ms}, {@code 0:01:20}, or a bare number of seconds or else of milliseconds. */
    private long time(boolean isBareInMillis) {
        int start = in.at;
        long whole = in.wholeNumber();
        if (whole != NONE && (in.take("ms") || (isBareInMillis && in.isAtWordEnd()))) {
            return in.isAtWordEnd() ? whole : NONE;
        }
        in.at = start;
        long millis = in.time();
        in.take('s');
        return in.isAtWordEnd() ? millis : NONE;
    }

    /** Reads any {@code key=value,} fields, and returns whether one of them is an engine's for certain. */
    private boolean readFields() {
        boolean isEngines = false;
        while (true) {
            in.take(',');
            in.skipSpace();
            int start = in.at;
            while (in.isAtLetter() || (in.at > start && in.isAtDigit())) {
                in.at++;
            }
            boolean isField = in.at > start && in.peek() == '=';
            in.at = start;
            if (!isField) {
                return isEngines;
            }
            isEngines |= readField();
            while (in.at < in.end && in.peek() != ',' && in.peek() != '[') {
                in.at++;
            }
        }
    }

    private boolean readField() {
        if (in.take("wv=")) {
            if (score.read(in) && evaluation == Evaluations.NONE) {
                evaluation = evaluation(true);
                isForMover = false;
            }
        } else if (in.take("mt=")) {
            spent = time(true);
        } else if (in.take("tl=")) {
            clock = time(true);
        } else {
            depth = in.take("d=") ? in.wholeNumber() : depth;
            return false;
        }
        return true;
    }
}
