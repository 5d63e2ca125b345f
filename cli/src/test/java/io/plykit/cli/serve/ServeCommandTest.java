package io.plykit.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ServeCommandTest {
    @TempDir
    Path folder;

    private static void assertFails(String cause, Object database, int port) {
        Run run = Run.plykit("serve", "--port", port, "--db", database);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(cause).doesNotContain("secret").hasLineCount(1);
    }

    @Test
    void namesAPortThatIsTaken() throws Exception {
        try (var taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            int port = taken.getLocalPort();
            assertFails("cannot listen on 127.0.0.1:" + port, "jdbc:sqlite:" + folder.resolve("a.db"), port);
        }
    }

    @Test
    void namesWhatIsWrongWithTheDatabaseButNotItsPassword() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Not a database. ".repeat(100));
        assertFails("not a database", "jdbc:sqlite:" + notes, 0);
        assertThat(notes).hasContent("Not a database. ".repeat(100));
        assertFails("cannot open the database", "jdbc:sqlite:" + folder.resolve("absent/a.db"), 0);
        for (String notOnDisk :
                List.of("", ":memory:", "file:m?mode=memory", "file:m?vfs=memdb", "file:/m?vfs=%6Demdb")) {
            assertFails("must name a file", "jdbc:sqlite:" + notOnDisk, 0);
        }
        assertFails("no user@ before the host", "jdbc:postgresql://me:secret@127.0.0.1/games", 0);
        assertFails("must begin with jdbc:sqlite: or jdbc:postgresql:", "games.db?password=secret", 0);
        assertFails("must look like", "jdbc:postgresql://127.0.0.1:port/games?password=secret", 0);
    }

    @Test
    void aLimitOutOfRangeIsBadUsage() {
        Run run = Run.plykit("serve", "--port", 65_536);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--port must be from 0 to 65535");
    }

    @Test
    void aMisplacedUrlIsNotQuoted() {
        for (String before : List.of("serve", "serve --port", "serve --host", "help")) {
            Run run = Run.plykit((Object[]) (before + " postgres://me:secret@127.0.0.1/games").split(" "));
            assertThat(run.status()).as(before).isEqualTo(2);
            assertThat(run.err()).doesNotContain("secret");
        }
    }
}
