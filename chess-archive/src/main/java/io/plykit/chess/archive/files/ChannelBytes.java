package io.plykit.chess.archive.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A caller's channel, which threads take turns to move and read. */
public record ChannelBytes(SeekableByteChannel channel) implements PositionedBytes {
    @Override
    public synchronized long size() throws IOException {
        return channel.size();
    }

    @Override
    public synchronized int read(long position, byte[] into, int offset, int length) throws IOException {
        // A damaged index may point further than the file system can seek.
        return position >= size() ? -1 : channel.position(position).read(ByteBuffer.wrap(into, offset, length));
    }
}
