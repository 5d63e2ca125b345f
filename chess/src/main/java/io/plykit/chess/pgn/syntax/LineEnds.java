package io.plykit.chess.pgn.syntax;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Line ends are LF, CRLF or CR, even mixed. */
public final class LineEnds {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private LineEnds() {}

    /** Where the next LF or CR is, or {@code to}. */
    public static int next(byte[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            while (i + 8 < to && !hasControl((long) WORDS.get(text, i))) {
                i += 8;
            }
            if (text[i] <= '\r' && (text[i] == '\n' || text[i] == '\r')) {
                return i;
            }
        }
        return to;
    }

    /** Whether any of eight bytes is below 14. */
    private static boolean hasControl(long bytes) {
        return ((bytes - 0x0E0E0E0E0E0E0E0EL) & ~bytes & 0x8080808080808080L) != 0;
    }

    public static int count(byte[] text, int from, int to) {
        int count = 0;
        for (int i = next(text, from, to); i < to; i = next(text, i + 1, to)) {
            count += text[i] == '\r' && i + 1 < to && text[i + 1] == '\n' ? 0 : 1;
        }
        return count;
    }
}
