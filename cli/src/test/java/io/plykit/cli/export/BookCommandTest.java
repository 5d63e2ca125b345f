package io.plykit.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandTest {
    static final String GAMES = "1. e4 e5 1/2-1/2\n\n".repeat(3) + "1. d4 1-0\n";

    @Test
    void writesABookAndNeverErasesOneWithAnEmptyOne(@TempDir Path folder) {
        Path book = folder.resolve("book.bin");
        assertThat(Run.withInput(GAMES, "book", "-", "-o", book).err()).contains("2 moves");
        Run empty = Run.withInput(GAMES, "book", "-", "-o", book, "-f", "--result", "1-0");
        assertThat(empty.status()).isEqualTo(1);
        assertThat(empty.err()).contains("at least 3 games", "left as it was");
        assertThat(book).hasSize(32);
    }

    @Test
    void aDepthOfNothingIsBadUsage() {
        assertThat(Run.withInput(GAMES, "book", "-", "-o", "-", "--depth", 0).status())
                .isEqualTo(2);
    }
}
