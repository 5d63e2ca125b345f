package io.plykit.chess.codec;

import io.plykit.chess.Position;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.codec.key.Ranking;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The first four fields of a FEN in exactly 20 bytes. Two positions have the same key only if they have the same pieces,
 * side to move, castling rights and legal en passant capture. A key uses no model, and never changes. It is immutable.
 *
 * <pre>{@code
 * statement.setBytes(1, PositionKey.of(position).toBytes());
 * Position again = PositionKey.of(row.getBytes(1)).decode();
 * }</pre>
 */
public final class PositionKey implements Comparable<PositionKey> {
    /** The bytes in every key. */
    public static final int LENGTH = Ranking.BYTES;

    private final byte[] bytes;

    private PositionKey(byte[] bytes) {
        if (bytes.length != LENGTH) {
            throw new IllegalArgumentException(
                    "this is not a position key: it has " + bytes.length + " bytes, and a key has " + LENGTH);
        }
        this.bytes = bytes;
    }

    /**
     * Returns a position's key. Every position that can arise in chess or Chess960 has one.
     *
     * @throws IllegalArgumentException if a composed position has too many pieces; the message says which
     */
    public static PositionKey of(Position position) {
        return new PositionKey(Ranking.rank(Bridge.board(position)));
    }

    /**
     * Returns the key that {@link #toBytes} gave. Only {@link #decode} checks that it stands for a position.
     *
     * @throws IllegalArgumentException if there are not {@link #LENGTH} bytes
     */
    public static PositionKey of(byte[] bytes) {
        return new PositionKey(bytes.clone());
    }

    /**
     * Returns the key that {@link #toString} gave.
     *
     * @throws IllegalArgumentException if the text is not {@link #LENGTH} bytes in base64url
     */
    public static PositionKey parse(String text) {
        return new PositionKey(CodeText.parse(text));
    }

    /**
     * Returns the position, with the counters 0 and 1.
     *
     * @throws IllegalArgumentException if no position has this key
     */
    public Position decode() {
        try {
            return Bridge.position(Ranking.unrank(bytes, 0));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("this is not a position key: " + e.getMessage(), e);
        }
    }

    /** Returns a copy of the bytes. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Orders keys by their unsigned bytes, as databases order binary columns. */
    @Override
    public int compareTo(PositionKey other) {
        return Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PositionKey key && Arrays.equals(bytes, key.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** Returns the key as 27 characters of base64url. */
    @Override
    public String toString() {
        return CodeText.of(bytes);
    }
}
