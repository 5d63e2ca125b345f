package io.plykit.chess.codec;

import io.plykit.chess.Position;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.codec.position.ShortCode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One position as a {@link PositionCodec} wrote it. It is immutable and never empty. It has no checksum, so a damaged
 * code may decode to another position.
 */
public final class PositionCode {
    private final byte[] bytes;

    PositionCode(byte[] bytes) {
        try {
            ShortCode.requireKnown(bytes);
        } catch (IllegalArgumentException e) {
            throw unreadable(e);
        }
        this.bytes = bytes;
    }

    /**
     * Returns the code that {@link #toBytes} gave.
     *
     * @throws IllegalArgumentException if it is empty, or names a model that this version does not have
     */
    public static PositionCode of(byte[] bytes) {
        return new PositionCode(bytes.clone());
    }

    /**
     * Returns the code that {@link #toString} gave.
     *
     * @throws IllegalArgumentException if the text is not base64url, or {@link #of} refuses its bytes
     */
    public static PositionCode parse(String text) {
        return new PositionCode(CodeText.parse(text));
    }

    /**
     * Returns the position. If the code keeps no counters, they are 0 and 1.
     *
     * @throws IllegalArgumentException if the bytes stand for no position
     */
    public Position decode() {
        try {
            return Bridge.position(ShortCode.decode(bytes));
        } catch (IllegalArgumentException e) {
            throw unreadable(e);
        }
    }

    /** Returns the codec that made this code, which tells its model and whether it keeps the counters. */
    public PositionCodec codec() {
        return new PositionCodec(ShortCode.hasCounters(bytes));
    }

    /** Returns a copy of the bytes. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Returns the number of bytes. */
    public int length() {
        return bytes.length;
    }

    private static IllegalArgumentException unreadable(IllegalArgumentException cause) {
        return new IllegalArgumentException("this is not a position code: " + cause.getMessage(), cause);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PositionCode code && Arrays.equals(bytes, code.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** Returns the code in base64url, without padding. */
    @Override
    public String toString() {
        return CodeText.of(bytes);
    }
}
