package io.plykit.chess.search.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SeenGamesTest {
    private static Fingerprint game(long line, String white, int link) {
        int[] details = new int[Fingerprint.ANNOTATIONS + 1];
        details[Occasion.TAGS.size() - 1] = Integer.MIN_VALUE | link;
        return new Fingerprint(line, 0, new Fingerprint.Players(white, "Birch, Ben", details));
    }

    private static int addRandom(SeenGames seen, int games) throws IOException {
        var random = new SplittableRandom(1);
        int added = 0;
        for (int i = 0; i < games; i++) {
            long key = random.nextLong();
            added += seen.add(i % 5 == 0 ? new Fingerprint(key, i, null) : game(key, "player" + i / 9, i)) ? 1 : 0;
        }
        return added;
    }

    @Test
    void remembersEveryGameAsItsTablesGrow() throws IOException {
        var seen = new SeenGames();
        int before = 0;
        for (int games = 1000; games < 100_000; games *= 3) {
            assertThat(addRandom(seen, games)).isEqualTo(games - before);
            before = games;
        }
        assertThat(seen.bytes()).isBetween(20L * before, 40L * before);
    }

    @Test
    void findsCopiesAmongManyGamesWithTheSameMoves() throws IOException {
        var seen = new SeenGames();
        for (int link = 0; link < 20_000; link++) {
            assertThat(seen.add(game(7, "Alder, Ann", link))).isTrue();
        }
        assertThat(seen.add(game(7, "Cedar, Cy", 1))).isTrue();
        assertThat(seen.add(game(7, "Cedar,C", 1))).isFalse();
        assertThat(seen.add(game(7, "Alder, Ann", 19_999))).isFalse();
    }

    @Test
    void saysWhatToDoWhenItsMemoryRunsOut() {
        assertThatThrownBy(() -> addRandom(new SeenGames(100_000), 10_000))
                .hasMessageContaining("--unique ran out of memory")
                .hasMessageContaining("-Xmx");
    }
}
