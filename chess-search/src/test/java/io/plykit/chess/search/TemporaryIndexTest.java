package io.plykit.chess.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryIndexTest {
    private static final Query QUERY = Queries.typed("--player Li --pieces Pe4 --sort newest");

    @TempDir
    Path folder;

    private static List<Path> temporaryFolders() throws IOException {
        String prefix = "plykit-index-" + ProcessHandle.current().pid() + "-";
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
            return all.filter(path -> path.getFileName().toString().startsWith(prefix))
                    .toList();
        }
    }

    @Test
    void filesOfAnyKindGetOneThatIsPrivateAndGoesWithTheCollection() throws IOException {
        var random = new RandomGames(8);
        Path pgn = Files.writeString(folder.resolve("games.pgn"), random.next(60));
        Path archive = folder.resolve("games.plyz");
        IndexedGames.append(random.next(60), archive);
        var shares = new ArrayList<Double>();
        try (GameCollection games = GameCollection.builder()
                .file(pgn, "a")
                .file(archive, "b")
                .cacheBytes(0)
                .open()) {
            List<Object> before = IndexedGames.answer(games, QUERY);
            String version = games.version();
            assertThat(games.files()).allMatch(file -> file.bytesWithoutIndex() > 0);

            games.indexTemporarily(2, shares::add);

            assertThat(games.files()).allMatch(file -> file.bytesWithoutIndex() == 0 && file.hasTemporaryIndex());
            assertThat(games.files().get(0).bytes()).isEqualTo(Files.size(pgn));
            assertThat(games.files().get(0).level()).isEmpty();
            assertThat(IndexedGames.answer(games, QUERY)).isEqualTo(before);
            assertThat(games.version()).isEqualTo(version);
            assertThat(Files.getPosixFilePermissions(temporaryFolders().get(0)))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
        assertThat(shares).isSorted().last(InstanceOfAssertFactories.DOUBLE).isBetween(0.9, 1.0);
        assertThat(temporaryFolders()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("games.pgn", "games.plyz");
    }

    @Test
    void theCopyOfAFileThatHasChangedIsNotSearched() throws IOException {
        Path pgn = Files.writeString(folder.resolve("games.pgn"), "1. e4 *\n\n");
        try (GameCollection games = GameCollection.open(pgn)) {
            games.indexTemporarily(1, share -> {});
            Files.writeString(pgn, "1. d4 *\n\n", StandardOpenOption.APPEND);
            Files.setLastModifiedTime(pgn, FileTime.fromMillis(0));
            assertThat(games.count(Query.all())).isEqualTo(2);

            games.indexTemporarily(1, share -> {});

            assertThat(games.count(Query.all().with("moves", "d4"))).isOne();
            assertThat(temporaryFolders().get(0).toFile().list()).hasSize(2);
        }
    }

    @Test
    void whatAKilledProcessLeftIsRemoved() throws IOException {
        Path left = Files.createTempDirectory("plykit-index-999999999-");
        Files.writeString(left.resolve("0.idx"), "");
        try (GameCollection games = GameCollection.open(Files.writeString(folder.resolve("games.pgn"), "1. e4 *\n"))) {
            games.indexTemporarily(1, share -> {});
        }
        assertThat(left).doesNotExist();
    }
}
