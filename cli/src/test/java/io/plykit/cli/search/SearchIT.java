package io.plykit.cli.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searches as whole processes, through the launcher. */
class SearchIT {
    private static final Path RELEASE = Path.of(System.getProperty("plykit.root"), "cli/target/plykit/plykit");
    private static final String FIND = "/bin/plykit find --count \"$0\"/examples/classics.pgn";

    @TempDir
    Path folder;

    /** Standard output and standard error together. The release is {@code $0}. */
    private String shell(String command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder("sh", "-c", command, RELEASE.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
        return output;
    }

    @Test
    void aSlowSearchNamesTheCommandThatConvertsOnlyOnATerminal() throws Exception {
        // The games overfill the pipe, so the pause begins only once the search has.
        String slowly = "{ yes '1. e4 *' | head -n 20000; sleep 3.1; } | \"$0\"" + FIND + " -";
        shell(slowly + " >piped 2>&1 & export PLYKIT_PROGRESS=1; " + slowly + " >slow 2>&1; wait");
        assertThat(folder.resolve("slow")).content().containsOnlyOnce("classics-indexed.plyz --index\n");
        assertThat(folder.resolve("piped")).content().matches("\\d+\n");
    }

    @Test
    void theBuildsSavedClassesAreUsedWhereTheyWereMade() throws Exception {
        String logged = "JAVA_OPTS=-Xlog:class+load:stderr ";
        assertThat(shell(logged + "\"$0\"" + FIND))
                .contains("search.FindCommand source: shared objects file")
                .doesNotContain("io.javalin");
        // A copy elsewhere must still get the JDK's own archive, which a misfit would replace.
        assertThat(shell("cp -a \"$0\" copy && " + logged + "copy" + FIND))
                .contains("java.lang.Object source: shared objects file", "search.FindCommand source: file:");
    }
}
