package io.plykit.chess.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFactsTest {
    /** An old index would give the old reading of a fact, unless the version tells it apart. */
    @Test
    void theVersionChangesWithWhatAnIndexStores(@TempDir Path folder) throws IOException {
        var games = new StringBuilder(new RandomGames(9).next(40));
        for (String date : List.of("23.03.2024", "03.04.2024", "20240323", "Sat Mar 23 2024")) {
            games.append("[White \"Müller-Ødegård, J.\"]\n[Date \"%s\"]\n[WhiteElo \" 0\"]\n".formatted(date));
            games.append("[TimeControl \"90+30\"]\n\n1. e4 {[%clk 1:30:00]} *\n\n");
        }
        Path archive = folder.resolve("games.plyz");
        IndexedGames.append(games.toString(), archive);
        new Indexer().update(archive);
        var stored = new CRC32C();
        try (GameSource source = GameSource.open(archive)) {
            Segment segment = ArchiveIndex.open(
                            Indexer.indexOf(archive), OpenedSource.of(source).blocks(), StoredFacts.RULES)
                    .runs()
                    .get(0)
                    .segment();
            // The pages' checksums are left out. The places of the moves are in, so a new zstd may change this too.
            ByteBuffer bytes = segment.stored().order(ByteOrder.LITTLE_ENDIAN);
            stored.update(bytes.limit(bytes.getInt(bytes.limit() - Integer.BYTES)));
        }
        assertThat(List.of(StoredFacts.RULES.version(), OpeningTable.shipped().checksum(), (int) stored.getValue()))
                .as(
                        "raise StoredFacts.VERSION, or IndexFile.LAYOUT if the layout has changed, and then pin these again")
                .containsExactly(3, -252679565, 895032697);
    }
}
