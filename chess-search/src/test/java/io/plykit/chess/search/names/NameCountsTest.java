package io.plykit.chess.search.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.ScanSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class NameCountsTest {
    private static NameCounts read(NameFit fit) throws IOException {
        byte[] pgn = "[White \"Ash\"] [Black \"Elm\"] *\n[White \"Oak\"] [Black \"Elm\"] *\n".getBytes(UTF_8);
        Snapshot files = Snapshot.of(List.of(GameSource.of("a", new ByteArrayInputStream(pgn))));
        return NameCounts.read(new Scan(files.files(), new ScanSettings()), NameCounts.Kind.PLAYER, fit, 2);
    }

    @Test
    void namesThatAreTooManyToKeepAreStillFoundAndCounted() throws IOException {
        assertThat(read(NameFit.ANY).isComplete()).isFalse();
        assertThat(read(NameFit.ofPlayerSoFar("el")).entries())
                .map(entry -> entry.name() + entry.games())
                .containsExactly("Elm2");
    }
}
