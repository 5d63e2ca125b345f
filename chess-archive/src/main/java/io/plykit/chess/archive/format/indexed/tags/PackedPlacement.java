package io.plykit.chess.archive.format.indexed.tags;

import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.text.Bytes;
import java.io.IOException;

/**
 * The first field of a FEN in about 20 bytes, since zstd finds little to repeat in puzzles. Each square, in the FEN's
 * order, has one of these codes. The bits fill bytes from the top, and zeros fill the last.
 *
 * <pre>
 * 0 empty    1c0 pawn    1c100 knight    1c101 bishop    1c110 rook    1c1110 queen    1c1111 king    c is 1 for Black
 * </pre>
 */
final class PackedPlacement {
    /** The most bytes that a placement takes as text. */
    static final int LONGEST = 71;

    private static final String LETTERS = "PNBRQKpnbrqk";
    private static final int ROLES = 6;
    private static final int[] ROLE_CODES = {0b0, 0b100, 0b101, 0b110, 0b1110, 0b1111};
    private static final int[] ROLE_BITS = {1, 3, 3, 3, 4, 4};

    private int bits;
    private int bitCount;

    private PackedPlacement() {}

    /** Packs the placement that some text starts with, and returns where it ends. If there is none, that is the start. */
    static int write(byte[] text, int from, int to, StreamWriter out) {
        int end = end(text, from, to);
        var packer = new PackedPlacement();
        for (int i = from; i < end; i++) {
            int piece = LETTERS.indexOf(text[i]);
            if (piece >= 0) {
                packer.put(2 + piece / ROLES, 2, out);
                packer.put(ROLE_CODES[piece % ROLES], ROLE_BITS[piece % ROLES], out);
            } else if (text[i] != '/') {
                packer.put(0, text[i] - '0', out);
            }
        }
        packer.put(0, -packer.bitCount & 7, out);
        return end;
    }

    /** Only the one right spelling of a placement can be packed: eight full ranks, and no digit after a digit. */
    private static int end(byte[] text, int from, int to) {
        int at = from;
        for (int rank = 0; rank < 8; rank++) {
            if (rank > 0 && (at == to || text[at++] != '/')) {
                return from;
            }
            int files = 0;
            for (boolean afterDigit = false; files < 8 && at < to; at++) {
                boolean digit = text[at] >= '1' && text[at] <= '8';
                if (digit ? afterDigit : LETTERS.indexOf(text[at]) < 0) {
                    return from;
                }
                files += digit ? text[at] - '0' : 1;
                afterDigit = digit;
            }
            if (files != 8) {
                return from;
            }
        }
        return at;
    }

    private void put(int code, int length, StreamWriter out) {
        bits = bits << length | code;
        for (bitCount += length; bitCount >= 8; bitCount -= 8) {
            out.addByte(bits >> (bitCount - 8));
        }
    }

    static void read(StreamReader in, Bytes text) throws IOException {
        var packed = new PackedPlacement();
        for (int rank = 0; rank < 8; rank++) {
            if (rank > 0) {
                text.add('/');
            }
            boolean afterEmpty = false;
            for (int file = 0; file < 8; file++) {
                boolean empty = packed.bit(in) == 0;
                if (empty && afterEmpty) {
                    text.array[text.length - 1]++;
                } else {
                    text.add(empty ? '1' : LETTERS.charAt(ROLES * packed.bit(in) + packed.role(in)));
                }
                afterEmpty = empty;
            }
        }
    }

    private int role(StreamReader in) throws IOException {
        if (bit(in) == 0) {
            return 0;
        }
        int role = 1 + 2 * bit(in) + bit(in);
        return role < 4 ? role : role + bit(in);
    }

    private int bit(StreamReader in) throws IOException {
        if (bitCount == 0) {
            bits = in.nextByte();
            bitCount = 8;
        }
        return bits >> --bitCount & 1;
    }
}
