package io.plykit.server.browse;

import static io.plykit.server.Service.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to a file, each answer is that of its old contents or of its new ones. */
class ChangingFilesTest {
    private static final String OLD = Site.numberedGames("Old", 2);
    private static final String NEW = Site.numberedGames("New", 3);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.writeString(folder.resolve("games.pgn"), OLD);
    }

    private static void assertGoesFromOldTo(String expected, Path file, Callable<?> change) throws Exception {
        try (var site = new Site(file)) {
            String version = site.search("games").get("version").asText();
            change.call();
            await("the new contents", () -> {
                String games = site.get("/api/collection/pgn").expect(200).text();
                assertThat(games).isIn(OLD, expected);
                return games.equals(expected);
            });
            assertThat(site.column("White", "")).endsWith("New3");
            assertThat(site.search("games").get("version").asText()).isNotEqualTo(version);
            assertThat(site.search("names?of=player&text=new").get("names")).hasSize(3);
        }
    }

    @Test
    void gamesAppendedToPgnAppear() throws Exception {
        assertGoesFromOldTo(OLD + NEW, file, () -> Files.writeString(file, NEW, APPEND));
    }

    @Test
    void gamesAppendedToAnArchiveAppear() throws Exception {
        Path archive = Site.indexed(file, folder);
        InputStream more = new ByteArrayInputStream(NEW.getBytes(UTF_8));
        assertGoesFromOldTo(
                OLD + NEW, archive, () -> new Packer().withLevel(Level.INDEXED).append(more, archive));
    }

    @Test
    void aFileThatTakesTheNameIsOpened() throws Exception {
        Path other = Files.writeString(folder.resolve("other.pgn"), NEW);
        assertGoesFromOldTo(NEW, file, () -> Files.move(other, file, REPLACE_EXISTING));
    }

    @Test
    void aLongerFileWrittenOverTheOldOneIsNotTakenForAnAppend() throws Exception {
        assertGoesFromOldTo(NEW, file, () -> Files.writeString(file, NEW));
    }

    @Test
    void aDeletedFileIsStillServed() throws IOException {
        try (var site = new Site(file)) {
            Files.delete(file);
            assertThat(site.column("White", "")).containsExactly("Old1", "Old2");
        }
    }

    @Test
    void aDamagedFileIsNamedAndGivesNoCount() throws IOException {
        Path archive = Site.indexed(file, folder);
        byte[] bytes = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(bytes, bytes.length / 2));
        try (var site = new Site(archive)) {
            assertThat(site.get("/api/collection/games").expect(500).get("detail"))
                    .contains("games.pgn.plyz");
        }
    }
}
