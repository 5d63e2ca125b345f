package io.plykit.chess.archive.format.modelled.comments;

import static io.plykit.chess.archive.text.Bytes.isDigit;

import io.plykit.chess.Game;
import io.plykit.chess.archive.format.modelled.context.StandardSan;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveParser;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.model.moves.Line;
import java.util.Arrays;

/** Splits a comment into a {@link CommentTemplate} and the values of its slots. Only the encoder scans. */
final class CommentScanner {
    /** A longer comment is prose. */
    static final int LONGEST = 2048;

    static final int END_OF_LINE = -1;

    private static final long LONGEST_CLOCK = Game.MAX_CLOCK.toMillis();

    /** The bytes that cannot begin a slot. */
    private static final boolean[] PLAIN = new boolean[256];

    static {
        for (int c = 0; c < 256; c++) {
            PLAIN[c] = !CommentTemplate.isSlot(c) && "0123456789+-abcdefghNBRQKO".indexOf(c) < 0;
        }
    }

    final Bytes template = new Bytes(LONGEST, LONGEST);

    /** How many slots the template has, and how many letters. */
    int slots;

    int letters;

    /**
     * For a clock its milliseconds; for a number its digits as a number and its {@link CommentNumber#style}; for a word its
     * start and end; for a line whether it starts before the move, its moves, and {@link #END_OF_LINE}.
     */
    private final long[] values = new long[3 * LONGEST];

    private final Line line = new Line();
    private final Board lineBefore = new Board();
    private final Bytes spelled = new Bytes(32, 32);
    private byte[] text = {};
    private int end;
    private int written;
    private int taken;

    /** The next value of the comment last scanned. For a decoder, which never scans, it is 0. */
    long next() {
        return taken < written ? values[taken++] : 0;
    }

    private void begin(byte[] bytes, int to) {
        text = bytes;
        end = to;
        template.length = 0;
        written = 0;
        taken = 0;
        slots = 0;
        letters = 0;
    }

    /** Reads a comment's values if it follows a template of a clock and numbers. That is quicker than a scan. */
    boolean fits(CommentTemplate known, byte[] bytes, int from, int to, boolean wantsClock) {
        begin(bytes, to);
        int i = from;
        for (int slot = 0; known.literals[slot].begins(bytes, i, to); slot++) {
            int start = i + known.literals[slot].length;
            if (slot == known.slots.length) {
                return start == to;
            } else if (known.slots[slot] == CommentTemplate.CLOCK && wantsClock) {
                i = clock(start);
            } else {
                i = known.slots[slot] == CommentTemplate.NUMBER && startsNumber(start) ? number(start) : start;
            }
            if (i == start) {
                break;
            }
        }
        return false;
    }

    private boolean startsNumber(int i) {
        return isDigit(at(at(i) == '-' || at(i) == '+' ? i + 1 : i));
    }

    /** Returns whether the comment can be a template. */
    boolean scan(byte[] bytes, int from, int to, Line before, Line after, boolean wantsClock, String previousMove) {
        begin(bytes, to);
        if (to - from > LONGEST) {
            return false;
        }
        boolean clocked = !wantsClock;
        for (int i = from; i < to; ) {
            byte c = text[i];
            if (PLAIN[c & 255] || (c >= 'A' && i > from && !mayBeMove(i))) {
                letters += c >= 'A' || c < 0 ? 1 : 0;
                template.array[template.length++] = c;
                i++;
                continue;
            }
            int next = i;
            if (isDigit(c) && !clocked && followsClockCommand(i, from)) {
                next = paddedClock(i);
                clocked = next > i;
            } else if (c >= 'A' && i > from) {
                next = move(i, before, after, previousMove);
            }
            if (next == i && startsNumber(i)) {
                next = number(i);
                slot(CommentTemplate.NUMBER);
            }
            if (next == i) {
                if (CommentTemplate.isSlot(c)) {
                    return false;
                }
                letters += c >= 'A' || c < 0 ? 1 : 0;
                template.add(c);
            }
            i = Math.max(next, i + 1);
        }
        return true;
    }

    private int at(int i) {
        return i < end ? text[i] : 0;
    }

    private void slot(int kind) {
        template.add(kind);
        slots++;
    }

    private boolean followsClockCommand(int i, int from) {
        return i - from >= 5 && Bytes.equal("%clk ", text, i - 5, i);
    }

    /** A zero before the hour stays in the template. */
    private int paddedClock(int start) {
        int first = at(start) == '0' && isDigit(at(start + 1)) ? start + 1 : start;
        int next = clock(first);
        if (next == first) {
            return start;
        }
        template.add(text, start, first);
        slot(CommentTemplate.CLOCK);
        return next;
    }

    /** Takes h:mm:ss, with a fraction that does not end in zero. */
    private int clock(int start) {
        int i = start;
        long seconds = 0;
        for (; isDigit(at(i)) && i < start + 5; i++) {
            seconds = 10 * seconds + at(i) - '0';
        }
        if (i == start || (i > start + 1 && at(start) == '0')) {
            return start;
        }
        for (int part = 0; part < 2; part++, i += 3) {
            if (at(i) != ':' || at(i + 1) < '0' || at(i + 1) > '5' || !isDigit(at(i + 2))) {
                return start;
            }
            seconds = 60 * seconds + 10L * (at(i + 1) - '0') + at(i + 2) - '0';
        }
        long millis = 1000 * seconds;
        int last = i;
        for (int unit = 100, j = i + 1; at(i) == '.' && unit > 0 && isDigit(at(j)); unit /= 10, j++) {
            millis += (long) unit * (at(j) - '0');
            last = at(j) == '0' ? last : j + 1;
        }
        if (millis > LONGEST_CLOCK) {
            return start;
        }
        values[written++] = millis;
        return last;
    }

    private int number(int start) {
        int sign = at(start) == '+' ? 1 : at(start) == '-' ? 2 : 0;
        int first = start + Math.min(sign, 1);
        int i = first;
        long digits = 0;
        for (; isDigit(at(i)) && i < first + CommentNumber.MOST_DIGITS; i++) {
            digits = 10 * digits + at(i) - '0';
        }
        int zeros = i - first - Bytes.digits(digits);
        int point = i;
        if (at(point) == '.' && isDigit(at(point + 1))) {
            for (i++; isDigit(at(i)) && i <= point + CommentNumber.MOST_DECIMALS; i++) {
                digits = 10 * digits + at(i) - '0';
            }
        }
        values[written++] = digits;
        values[written++] = CommentNumber.style(sign, Math.max(i - point - 1, 0), zeros);
        return i;
    }

    private boolean mayBeMove(int i) {
        return !isAlphanumeric(text[i - 1]) && text[i - 1] != '%';
    }

    private static boolean isAlphanumeric(int c) {
        return isDigit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z');
    }

    private int wordEnd(int start) {
        int i = start;
        while (isAlphanumeric(at(i))
                || (at(i) == '-' && at(i + 1) == 'O')
                || (at(i) == '=' && at(i + 1) >= 'B' && isDigit(at(i - 1)))) {
            i++;
        }
        return at(i) == '+' || at(i) == '#' ? i + 1 : i;
    }

    private int move(int start, Line before, Line after, String previousMove) {
        int last = wordEnd(start);
        if (last - start > 8 || !(hasSquare(start, last) || (at(start) == 'O' && at(start + 1) == '-'))) {
            return start;
        }
        int next = longNotation(start, before, after);
        if (next == start && at(last) != ' ' && Bytes.equal(previousMove, text, start, last)) {
            slot(CommentTemplate.PREVIOUS);
            return last;
        }
        next = next > start ? next : line(start, before, 1);
        next = next > start ? next : line(start, after, 0);
        if (next == start) {
            slot(CommentTemplate.WORD);
            values[written++] = start;
            values[written++] = last;
        }
        return next > start ? next : last;
    }

    private boolean hasSquare(int start, int last) {
        for (int i = start; i + 1 < last; i++) {
            if (at(i) >= 'a' && at(i) <= 'h' && at(i + 1) >= '1' && at(i + 1) <= '8') {
                return true;
            }
        }
        return false;
    }

    /** Takes the move itself in long notation, such as Ng1-f3 or g1f3. */
    private int longNotation(int start, Line before, Line after) {
        int move = (int) after.history & 0xFFFF;
        int from = at(start) == "PNBRQK".charAt(before.board.roleAt(Moves.from(move))) ? start + 1 : start;
        int to = at(from + 2) == '-' || at(from + 2) == 'x' ? from + 3 : from + 2;
        if (!isSquare(from, Moves.from(move) ^ before.board.flip)
                || !isSquare(to, Moves.to(move) ^ before.board.flip)) {
            return start;
        } else if (from > start) {
            slot(CommentTemplate.PIECE);
        }
        slot(CommentTemplate.FROM);
        template.add(text, from + 2, to);
        slot(CommentTemplate.TO);
        return to + 2;
    }

    private boolean isSquare(int i, int square) {
        return at(i) == 'a' + (square & 7) && at(i + 1) == '1' + (square >> 3);
    }

    private int line(int start, Line origin, int isBefore) {
        line.remember(origin);
        int count = written + 1;
        int covered = start;
        for (int i = start; i == start || at(i - 1) == ' '; i = covered + 1) {
            int last = wordEnd(i);
            int move = MoveParser.parse(line.board, text, i, last);
            if (move <= 0) {
                break;
            }
            lineBefore.set(line.board);
            line.play(move);
            spelled.length = 0;
            StandardSan.write(lineBefore, move, line, spelled);
            if (!Arrays.equals(spelled.array, 0, spelled.length, text, i, last)) {
                break;
            }
            values[count++] = move;
            covered = last;
        }
        if (covered > start) {
            values[written] = isBefore;
            values[count] = END_OF_LINE;
            written = count + 1;
            slot(CommentTemplate.LINE);
        }
        return covered;
    }
}
