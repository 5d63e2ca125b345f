package io.plykit.chess.archive.container;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Tells what a stopped append leaves after an archive's recorded end from anything else that may be there. Only the
 * first may be erased.
 *
 * <p>It is the beginning of the segment that would have come next. It is all of that segment only with the {@link
 * #mark} after it, which an append writes together with its trailer and removes once it has committed. A whole segment
 * without the mark was once committed, as when the download of an archive is resumed after an append to it.
 */
public final class UnfinishedAppend {
    private UnfinishedAppend() {}

    /** The frame that follows a segment with this end until the segment is committed. */
    static byte[] mark(long end) {
        return Frame.write(Frame.UNCOMMITTED, end);
    }

    /** Whether the bytes that follow the archive's last trailer are an unfinished append and nothing else. */
    public static boolean isAllOf(InputStream rest, Trailer last) throws IOException {
        byte[] frame = Frame.next(rest);
        if (Arrays.equals(frame, mark(last.end()))) {
            return rest.read() < 0;
        }
        long blocks = last.totals().get(Totals.BLOCKS);
        long games = last.totals().get(Totals.GAMES);
        for (BlockHeader block; (block = BlockHeader.parse(frame)) != null; frame = Frame.next(rest)) {
            byte[] payload = rest.readNBytes((int) block.payloadSize());
            if (!block.follows(blocks, games)) {
                return false;
            } else if (!block.matches(payload)) {
                return payload.length < block.payloadSize() && !holdsAnArchive(payload);
            }
            blocks++;
            games += block.games();
        }
        long entries = blocks - last.totals().get(Totals.BLOCKS);
        return Frame.isCutShort(frame)
                || (Arrays.equals(frame, Frame.write(Frame.INDEX, entries)) && endsUncommitted(rest, entries));
    }

    /** Whether the segment stops in its index or its trailer, or has the mark. */
    private static boolean endsUncommitted(InputStream rest, long entries) throws IOException {
        try {
            rest.skipNBytes(entries * Trailer.ENTRY);
        } catch (EOFException e) {
            return true;
        }
        byte[] frame = Frame.next(rest);
        Trailer trailer = Trailer.parse(frame);
        if (trailer == null) {
            return Frame.isCutShort(frame);
        }
        byte[] mark = mark(trailer.end());
        byte[] after = rest.readNBytes(mark.length + 1);
        return after.length > 0
                && after.length <= mark.length
                && Arrays.equals(after, Arrays.copyOf(mark, after.length));
    }

    /** A small archive that was joined to a cut block lies within what that block claims as its payload. */
    private static boolean holdsAnArchive(byte[] payload) {
        for (int i = 0; i + Header.SIZE <= payload.length; i++) {
            if (payload[i] == 'P' && Header.isSound(Arrays.copyOfRange(payload, i, i + Header.SIZE))) {
                return true;
            }
        }
        return false;
    }
}
