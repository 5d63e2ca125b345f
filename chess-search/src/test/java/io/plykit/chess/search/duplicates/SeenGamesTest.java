package io.plykit.chess.search.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SeenGamesTest {
    private static int addRandom(SeenGames seen, int games) throws IOException {
        var random = new SplittableRandom(1);
        int added = 0;
        for (int i = 0; i < games; i++) {
            added += seen.add(random.nextLong(), random.nextLong()) ? 1 : 0;
        }
        return added;
    }

    @Test
    void remembersEveryGameInUnder32BytesEach() throws IOException {
        var seen = new SeenGames();
        int before = 0;
        for (int games = 20_000; games < 400_000; games += games / 3) {
            assertThat(addRandom(seen, games)).isEqualTo(games - before);
            assertThat(seen.bytes()).isBetween(12L * games, 32L * games);
            before = games;
        }
    }

    @Test
    void saysWhatToDoWhenItsMemoryRunsOut() {
        assertThatThrownBy(() -> addRandom(new SeenGames(1_000_000), 100_000))
                .hasMessageContaining("--unique ran out of memory")
                .hasMessageContaining("-Xmx");
    }
}
