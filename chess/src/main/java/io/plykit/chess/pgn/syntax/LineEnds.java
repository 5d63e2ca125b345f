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
        for (int i = next(text, from, to); i < to; i = next(text, i + 1, to)) {
            count += text[i] == '\r' && i + 1 < to && text[i + 1] == '\n' ? 0 : 1;
        }
        return count;
    }
}
