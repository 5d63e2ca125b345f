package io.plykit.chess.bitboard;

/**
 * The squares that pieces attack. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
 *
 * <p>A slider's line is gathered into six bits by one multiplication, and looked up. The tables take 8 KiB, so they
 * are made in no time and leave the cache to the models.
 */
public final class Attacks {
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long RANK_1 = 0xFFL;
    public static final long RANK_8 = RANK_1 << 56;

    private static final long FILE_B = FILE_A << 1;

    /** Multiplying by this moves ranks 2 to 7 of the a-file into the top six bits. */
    private static final long GATHER_FILE = 0x0080402010080400L;

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] RISING = new long[64];
    private static final long[] FALLING = new long[64];

    /** By file and the six inner squares: the attacks along a rank, repeated on every rank. */
    private static final long[] ACROSS = new long[8 * 64];

    /** By rank and the six inner squares: the attacks along the a-file. */
    private static final long[] UPWARD = new long[8 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            KNIGHT[square] = knights(1L << square);
            long row = 1L << square | west(1L << square) | east(1L << square);
            KING[square] = (row | row << 8 | row >>> 8) ^ 1L << square;
            RISING[square] = ray(square, 1, 1, 0) | ray(square, -1, -1, 0);
            FALLING[square] = ray(square, 1, -1, 0) | ray(square, -1, 1, 0);
        }
        for (int place = 0; place < 8; place++) {
            for (long inner = 0; inner < 64; inner++) {
                long row = ray(place, 1, 0, inner << 1) | ray(place, -1, 0, inner << 1);
                ACROSS[place << 6 | (int) inner] = row * FILE_A;
                UPWARD[place << 6 | gather(upright(inner << 1), GATHER_FILE)] = upright(row);
            }
        }
    }

    private Attacks() {}

    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    public static long king(int square) {
        return KING[square & 63];
    }

    public static long bishop(int square, long occupied) {
        int file = (square & 7) << 6;
        long rising = RISING[square & 63];
        long falling = FALLING[square & 63];
        return (rising & ACROSS[file | gather(rising & occupied, FILE_B)])
                | (falling & ACROSS[file | gather(falling & occupied, FILE_B)]);
    }

    public static long rook(int square, long occupied) {
        int file = square & 7;
        int rank = square & 56;
        long across = ACROSS[file << 6 | ((int) (occupied >>> (rank + 1)) & 63)] & RANK_1 << rank;
        return across | UPWARD[rank << 3 | gather(occupied >>> file & FILE_A, GATHER_FILE)] << file;
    }

    /** The diagonals through a square, on an empty board. */
    public static long diagonals(int square) {
        return RISING[square & 63] | FALLING[square & 63];
    }

    /** The rank and the file through a square, on an empty board. */
    public static long straights(int square) {
        return RANK_1 << (square & 56) ^ FILE_A << (square & 7);
    }

    /** What all these knights attack. */
    public static long knights(long knights) {
        long one = west(knights) | east(knights);
        long two = west(west(knights)) | east(east(knights));
        return one << 16 | one >>> 16 | two << 8 | two >>> 8;
    }

    /** What pawns that move up the board attack. */
    public static long pawnsUp(long pawns) {
        return (west(pawns) | east(pawns)) << 8;
    }

    /** What pawns that move down the board attack. */
    public static long pawnsDown(long pawns) {
        return (west(pawns) | east(pawns)) >>> 8;
    }

    public static long west(long squares) {
        return (squares & ~FILE_A) >>> 1;
    }

    public static long east(long squares) {
        return (squares & ~FILE_H) << 1;
    }

    /** The line through two squares, from edge to edge but without the first, or nothing if they share none. */
    static long line(int a, int b) {
        long rank = RANK_1 << (a & 56) ^ 1L << a;
        long file = FILE_A << (a & 7) ^ 1L << a;
        return holding(rank, b) | holding(file, b) | holding(RISING[a & 63], b) | holding(FALLING[a & 63], b);
    }

    /** The squares strictly between two, or nothing if they share no line. */
    static long between(int a, int b) {
        return line(a, b) & (-1L << a ^ -1L << b) & ~(1L << b);
    }

    private static int gather(long line, long factor) {
        return (int) ((line * factor) >>> 58);
    }

    private static long holding(long line, int square) {
        return line & -(line >>> square & 1);
    }

    private static long ray(int square, int fileStep, int rankStep, long occupied) {
        long ray = 0;
        int file = (square & 7) + fileStep;
        int rank = (square >> 3) + rankStep;
        for (; ((file | rank) & ~7) == 0 && (ray & occupied) == 0; file += fileStep, rank += rankStep) {
            ray |= 1L << (rank * 8 + file);
        }
        return ray;
    }

    /** Turns the first rank into the a-file. */
    private static long upright(long row) {
        long file = 0;
        for (int i = 0; i < 8; i++) {
            file |= (row >>> i & 1) << (8 * i);
        }
        return file;
    }
}
