package io.plykit.chess.codec.position;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Decoder;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.key.DecodedBoard;
import io.plykit.chess.codec.key.Ranking;
import io.plykit.chess.codec.model.ModelFile;

/**
 * The short code of a position. Its first byte tells the form:
 *
 * <pre>
 * 00        model 1: the key follows
 * 01        model 1: the key follows, and then the counters
 * 02 to 3F  kept for later models
 * 40 to 9F  model 1: an arithmetic code of four fields, which starts in this byte
 * A0 to FF  model 1: the same, of six fields
 * </pre>
 */
public final class ShortCode {
    public static final int MODEL_ID = 1;

    private static final int FIRST_SPARE = 2;
    private static final long[] FORMS = {0, 0x40, 0xA0, 0x100};
    private static final int KEYED = 1 + Ranking.BYTES;

    private ShortCode() {}

    public static byte[] encode(Board board, boolean counters) {
        var encoder = new Encoder();
        code(encoder, board, counters);
        byte[] learned = encoder.finish();
        if (learned.length <= KEYED || !Ranking.covers(board)) {
            return learned;
        }
        byte[] keyed = keyed(board, counters);
        return keyed.length < learned.length ? keyed : learned;
    }

    private static byte[] keyed(Board board, boolean counters) {
        var encoder = new Encoder();
        if (counters) {
            plainCounters(encoder, board.copy());
        }
        byte[] tail = encoder.finish();
        byte[] code = new byte[KEYED + tail.length];
        code[0] = (byte) (counters ? 1 : 0);
        System.arraycopy(Ranking.rank(board), 0, code, 1, Ranking.BYTES);
        System.arraycopy(tail, 0, code, KEYED, tail.length);
        return code;
    }

    /** Refuses bytes that do not begin as a code of a known model does. */
    public static void requireKnown(byte[] code) {
        if (code.length == 0) {
            throw new IllegalArgumentException("it is empty");
        } else if (code[0] >= FIRST_SPARE && code[0] < FORMS[1]) {
            throw new IllegalArgumentException("it names a model that this version of plykit does not have");
        }
    }

    public static boolean hasCounters(byte[] code) {
        return code[0] == 1 || (code[0] & 255) >= FORMS[2];
    }

    /** Decodes bytes that have passed {@link #requireKnown}. */
    public static Board decode(byte[] code) {
        if ((code[0] & 255) < FIRST_SPARE) {
            return decodeKeyed(code);
        }
        var decoder = new Decoder(code);
        Board board = code(decoder, new Board(), false);
        decoder.finish();
        return DecodedBoard.checked(board);
    }

    private static Board decodeKeyed(byte[] code) {
        if (code.length < KEYED) {
            throw new IllegalArgumentException("it ends too soon");
        }
        Board board = Ranking.unrank(code, 1);
        var decoder = new Decoder(code, KEYED, code.length - KEYED);
        if (hasCounters(code)) {
            plainCounters(decoder, board);
        }
        decoder.finish();
        return board;
    }

    private static Board code(Coder coder, Board given, boolean counters) {
        int form = coder.choose(counters ? 2 : 1, FORMS, 3);
        PositionModel model = Shipped.WEIGHTS.start(coder);
        Board board = model.fourFields(given);
        if (form == 2) {
            model.counters(given);
        }
        return board;
    }

    private static void plainCounters(Coder coder, Board board) {
        board.halfmoves = DecodedBoard.counter(coder.gamma(board.halfmoves));
        board.fullmoves = DecodedBoard.counter(coder.gamma(board.fullmoves - 1) + 1);
    }

    private static final class Shipped {
        static final Weights WEIGHTS =
                new Weights(ModelFile.read(ShortCode.class.getResourceAsStream("position-1.model")));
    }
}
