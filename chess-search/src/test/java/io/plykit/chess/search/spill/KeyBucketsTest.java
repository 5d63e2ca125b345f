package io.plykit.chess.search.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeyBucketsTest {
    record Pair(long key, long value) {}

    @Test
    void pairsComeBackByBucketAndInTheirOrderFromMemoryAndFromTheFile() throws IOException {
        var random = new Random(1);
        var added = new ArrayList<Pair>();
        var read = new ArrayList<Pair>();
        try (var buckets = new KeyBuckets(100_000)) {
            for (int i = 0; i < 30_000; i++) {
                long key = random.nextLong() & 0xC00F_FFFF_FFFF_FFFFL;
                added.add(new Pair(key, i));
                buckets.add(key, i);
            }
            buckets.<List<Pair>>forEachBucket(
                    2,
                    bucket -> {
                        var pairs = new ArrayList<Pair>();
                        bucket.forEach((key, value) -> pairs.add(new Pair(key, value)));
                        return pairs;
                    },
                    read::addAll);
        }
        added.sort(Comparator.comparingLong(pair -> pair.key >>> 62));
        assertThat(read).isEqualTo(added);
    }
}
