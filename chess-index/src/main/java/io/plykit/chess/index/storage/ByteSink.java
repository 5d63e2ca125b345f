package io.plykit.chess.index.storage;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Little-endian bytes that are being written, in a buffer that grows. */
public final class ByteSink {
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);

    public int size() {
        return buffer.position();
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int capacity = Math.addExact(size() + size() / 2, bytes);
            buffer =
                    ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
        }
        return buffer;
    }

    public void addByte(int value) {
        room(1).put((byte) value);
    }

    public void addChar(int value) {
        room(Character.BYTES).putChar((char) value);
    }

    public void addInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void addLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    public void addBytes(byte[] bytes, int from, int to) {
        room(to - from).put(bytes, from, to - from);
    }

    /** Adds zeros, to be set later, and returns where they start. */
    public int reserve(int bytes) {
        int start = size();
        room(bytes).position(start + bytes);
        return start;
    }

    public void setChar(int at, int value) {
        buffer.putChar(at, (char) value);
    }

    public void setInt(int at, int value) {
        buffer.putInt(at, value);
    }

    /** The bytes so far. They are not copied. */
    public ByteBuffer bytes() {
        return buffer.slice(0, size());
    }
}
