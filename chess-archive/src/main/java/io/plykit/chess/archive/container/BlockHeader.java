package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The frame before a block's streams. It says all that is needed to decode and place the block without any other.
 *
 * @param number counted from 1
 * @param length of the original text
 */
public record BlockHeader(
        PackingMethod method,
        long number,
        long gamesBefore,
        long linesBefore,
        long games,
        long length,
        long textChecksum,
        long payloadChecksum,
        List<Long> streamSizes) {
    /** How many numbers come before the sizes of the streams. */
    private static final int FIXED = 8;

    /**
     * Returns null unless the frame is a sound block header whose claims are within its format's limits.
     *
     * @throws ArchiveException if the block is from a newer version
     */
    public static @Nullable BlockHeader parse(byte[] frame) throws ArchiveException {
        long[] n = Frame.read(frame, Frame.BLOCK, FIXED + BlockFormat.STREAMS);
        if (n == null) {
            return null;
        }
        var sizes = new ArrayList<Long>();
        for (int i = FIXED; i < n.length; i++) {
            sizes.add(n[i]);
        }
        var header = new BlockHeader(PackingMethod.withId(n[0]), n[1], n[2], n[3], n[4], n[5], n[6], n[7], sizes);
        BlockFormat format = header.method.format();
        boolean withinLimits = header.games <= header.length
                && header.length <= format.longestText()
                && header.payloadSize() <= format.longestPayload();
        return withinLimits ? header : null;
    }

    public long payloadSize() {
        long sum = 0;
        for (long size : streamSizes) {
            sum += size;
        }
        return sum;
    }

    /** Whether this is the block that comes after so many blocks and games. */
    public boolean follows(long blocks, long earlierGames) {
        return number == blocks + 1 && gamesBefore == earlierGames;
    }

    public boolean matches(byte[] payload) {
        return payload.length == payloadSize() && Frame.checksum(payload, payload.length) == (int) payloadChecksum;
    }

    byte[] toBytes() {
        LongStream fixed = LongStream.of(
                method.id(), number, gamesBefore, linesBefore, games, length, textChecksum, payloadChecksum);
        return Frame.write(
                Frame.BLOCK,
                LongStream.concat(fixed, streamSizes.stream().mapToLong(Long::longValue))
                        .toArray());
    }

    /** The error for a payload that does not match. */
    ArchiveException faultOf(byte[] payload) {
        return fault(payload.length < payloadSize() ? "cut short" : "damaged");
    }

    /** An error that says what this block is, such as "cut short". */
    ArchiveException fault(String what) {
        String held = games == 0 ? "" : " (games " + (gamesBefore + 1) + " to " + (gamesBefore + games) + ")";
        return ArchiveFaults.damaged("block " + number + held + " is " + what);
    }
}
