package io.plykit.server.browse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * What recent searches of one snapshot found, so that going back along a line searches nothing again. One search may
 * answer several requests, so each has a list of JSON texts.
 */
final class Answers {
    private static final int MOST_BYTES = 16 << 20;

    interface Search {
        List<byte[]> run() throws IOException;
    }

    private final Map<Object, CountDownLatch> underWay = new ConcurrentHashMap<>();
    private final Cache<Object, List<byte[]>> found = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .<Object, List<byte[]>>weigher((key, texts) -> key.toString().length()
                    + texts.stream().mapToInt(text -> text.length).sum())
            .build();

    @Nullable
    List<byte[]> ifFound(Object key) {
        return found.getIfPresent(key);
    }

    /** Runs the search, unless another request does so already. If that one gives up, this one takes over. */
    List<byte[]> find(Object key, Search search) throws IOException, InterruptedException {
        var ended = new CountDownLatch(1);
        for (CountDownLatch other; (other = underWay.putIfAbsent(key, ended)) != null; ) {
            other.await();
        }
        try {
            List<byte[]> texts = ifFound(key);
            if (texts == null) {
                texts = search.run();
                found.put(key, texts);
            }
            return texts;
        } finally {
            underWay.remove(key);
            ended.countDown();
        }
    }
}
