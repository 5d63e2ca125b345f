package io.plykit.chess.search.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCacheTest {
    @Test
    void aBatchIsLentToOneWorkerAtATimeAndKeptOnlyIfThereIsRoom(@TempDir Path folder) throws IOException {
        byte[] pgn = "[Round \"1\"]\n\n1. e4 *\n\n".repeat(1000).getBytes(UTF_8);
        new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(pgn), folder.resolve("a.plyz"));
        try (GameSource source = GameSource.open(folder.resolve("a.plyz"))) {
            SearchedFile file = SearchedFile.of(0, source);
            try (Splits splits = file.source().splits()) {
                Split split = splits.next();
                var cache = new SearchCache(10_000);
                Batch batch = cache.take(file, split);
                cache.putBack(file, split, batch);
                assertThat(cache.take(file, split)).isSameAs(batch);
                assertThat(cache.take(file, split)).isNotSameAs(batch);

                batch.text(0);
                cache.putBack(file, split, batch);
                assertThat(cache.take(file, split))
                        .as("it has outgrown the cache")
                        .isNotSameAs(batch);
            }
        }
    }
}
