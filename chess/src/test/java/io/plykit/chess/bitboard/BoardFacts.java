package io.plykit.chess.bitboard;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** All that stored codes and archives rely on the chess code to say about a board. */
final class BoardFacts {
    private BoardFacts() {}

    /** The FEN as it is written, the hash, whether material is insufficient, and the moves in SAN as generated. */
    static String of(Board board) {
        String moves = Arrays.stream(new MoveGenerator().generate(board).list())
                .mapToObj(move -> SanWriter.spell(board, move))
                .collect(Collectors.joining(" "));
        return String.join(
                "; ", Fen.sixFields(board), Long.toHexString(board.hash()), "" + board.insufficientMaterial(), moves);
    }

    /** A checksum of which of all 15-bit numbers are legal moves. */
    static long legalMoves(Board board) {
        var checksum = new CRC32C();
        IntStream.range(0, 1 << 15).filter(board::isLegal).forEach(move -> add(checksum, move + " "));
        return checksum.getValue();
    }

    /** A checksum of the facts along a seeded random game of up to 400 plies. */
    static long randomGame(Board start) {
        var checksum = new CRC32C();
        var random = new Random(1);
        Board board = start.copy();
        for (int ply = 0; ply < 400; ply++) {
            int[] moves = new MoveGenerator().generate(board).list();
            if (moves.length > 0) {
                board.play(moves[random.nextInt(moves.length)]);
                add(checksum, of(board));
            }
        }
        return checksum.getValue();
    }

    /** A checksum of the facts of the Chess960 starts, in the order of their numbers. */
    static long chess960Starts() {
        var checksum = new CRC32C();
        IntStream.range(0, 960).forEach(number -> add(checksum, of(StartPositions.chess960(number))));
        return checksum.getValue();
    }

    private static void add(CRC32C checksum, String text) {
        checksum.update(text.getBytes(US_ASCII));
    }
}
