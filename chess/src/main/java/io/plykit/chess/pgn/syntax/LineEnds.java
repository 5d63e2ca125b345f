package io.plykit.chess.pgn.syntax;

/** Line ends are LF, CRLF or CR, even mixed. */
public final class LineEnds {
    private LineEnds() {}

    /** Where the next LF or CR is, or {@code to}. */
    public static int next(byte[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            while (i + 8 < to && EightBytes.within(EightBytes.get(text, i), '\n', '\r') == 0) {
                i += 8;
            }
            if (text[i] <= '\r' && (text[i] == '\n' || text[i] == '\r')) {
                return i;
            }
        }
        return to;
    }

    public static int count(byte[] text, int from, int to) {
        int count = 0;
        int i = from;
        for (; i + Long.BYTES < to; i += Long.BYTES) {
            long eight = EightBytes.get(text, i);
            long returns = EightBytes.equalTo(eight, '\r');
            if (returns != 0) {
                returns &= ~EightBytes.equalTo(EightBytes.get(text, i + 1), '\n');
            }
            count += Long.bitCount(EightBytes.equalTo(eight, '\n') | returns);
        }
        for (; i < to; i++) {
            boolean isLoneReturn = text[i] == '\r' && (i + 1 == to || text[i + 1] != '\n');
            count += text[i] == '\n' || isLoneReturn ? 1 : 0;
        }
        return count;
    }
}
