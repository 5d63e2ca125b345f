package io.plykit.chess.archive.files.compression;

import io.plykit.chess.archive.files.PositionedBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Shared bytes as the channel that the zip library reads. It has a position of its own, and owns nothing to close. */
final class PositionedChannel implements SeekableByteChannel {
    private final PositionedBytes bytes;
    private long position;

    PositionedChannel(PositionedBytes bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        byte[] read = bytes.read(position, into.remaining());
        if (read.length == 0 && into.hasRemaining()) {
            return -1;
        }
        into.put(read);
        position += read.length;
        return read.length;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long newPosition) {
        position = newPosition;
        return this;
    }

    @Override
    public long size() throws IOException {
        return bytes.size();
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
