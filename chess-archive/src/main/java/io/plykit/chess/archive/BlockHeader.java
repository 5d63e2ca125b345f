package io.plykit.chess.archive;

import io.plykit.chess.archive.format.Block;
import io.plykit.chess.archive.format.modelled.BlockCodec;
import io.plykit.chess.archive.format.modelled.context.BlockStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The frame before a block's streams. It says all that is needed to decode and place the block without any other.
 *
 * @param number counted from 1
 * @param length of the original text
 */
record BlockHeader(
        long method,
        long number,
        long gamesBefore,
        long linesBefore,
        long games,
        long length,
        long textChecksum,
        long payloadChecksum,
        List<Long> streamSizes) {
    private static final int FIXED = 8;

    static @Nullable BlockHeader parse(byte[] frame) {
        long[] n = Frame.read(frame, Frame.BLOCK, FIXED + BlockStream.values().length);
        if (n == null) {
            return null;
        }
        List<Long> sizes = Arrays.stream(n, FIXED, n.length).boxed().toList();
        var header = new BlockHeader(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], sizes);
        return header.length <= Block.LONGEST && header.payloadSize() <= BlockCodec.LONGEST_PAYLOAD ? header : null;
    }

    long payloadSize() {
        return streamSizes.stream().mapToLong(Long::longValue).sum();
    }

    byte[] toBytes() {
        LongStream fixed =
                LongStream.of(method, number, gamesBefore, linesBefore, games, length, textChecksum, payloadChecksum);
        return Frame.write(
                Frame.BLOCK,
                LongStream.concat(fixed, streamSizes.stream().mapToLong(Long::longValue))
                        .toArray());
    }

    ArchiveException fault(String what) {
        String held = games == 0 ? "" : " (games " + (gamesBefore + 1) + " to " + (gamesBefore + games) + ")";
        return ArchiveException.damaged("block " + number + held + " is " + what);
    }
}
