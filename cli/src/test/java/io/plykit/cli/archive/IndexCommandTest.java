package io.plykit.cli.archive;

import static io.plykit.cli.archive.PackCommandTest.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexCommandTest {
    @TempDir
    Path folder;

    private Path pgn;
    private Path archive;
    private Path index;

    @BeforeEach
    void write() throws IOException {
        pgn = Files.writeString(
                folder.resolve("x.pgn"), "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Bo\"]\n\n1. d4 1-0\n");
        archive = folder.resolve("base.plyz");
        index = folder.resolve("base.plyz.idx");
    }

    private void assertCounts(String count, Object... more) {
        var arguments = new ArrayList<Object>(List.of("find", "--count", "--white", "Ann", archive));
        arguments.addAll(List.of(more));
        Run run = Run.plykit(arguments.toArray());
        assertThat(run.out().strip() + run.err()).isEqualTo(count);
    }

    @Test
    void packWritesAnIndexThatAppendsAndOverwritingKeepCurrent() {
        assertThat(Run.plykit("pack", pgn, "-o", archive, "--index").err()).contains(index + ": indexed 2 games");
        Run.plykit("pack", pgn, "-o", archive, "--append");
        Run.plykit("find", pgn, "--white", "Ann", "-o", archive, "--append");
        assertCounts("3");
        assertThat(Run.plykit("index", archive).err()).contains("up to date");
        Run.plykit("pack", pgn, "-o", archive, "--level", "indexed", "-f");
        assertCounts("1");
    }

    @Test
    void aPatternThatAlsoNamesTheIndexNamesTheArchiveAlone() {
        Run.plykit("pack", pgn, "-o", archive, "--index");
        assertCounts("1", index);
        assertThat(Run.plykit("verify", archive, index).status()).isZero();
        assertFails(Run.plykit("find", index), 1, "is an index; name its archive");
    }

    @Test
    void aDamagedIndexCostsOneLineUnlessItIsNotUsed() throws IOException {
        Run.plykit("pack", pgn, "-o", archive, "--index");
        Files.writeString(index, "no index");
        Run run = Run.plykit("find", archive, "--list", "--sort", "newest", "--moves", "d4");
        assertThat(run.out()).contains("Bo").doesNotContain("Ann");
        assertThat(run.err().lines()).singleElement().asString().contains(index + " is damaged", "plykit index");
        assertCounts("1", "--no-index");
    }

    @Test
    void onlyAFileOfTheIndexedLevelCanHaveOne() {
        Run.plykit("pack", pgn, "-o", archive);
        assertFails(Run.plykit("index", archive), 1, "plykit pack " + archive + " -o NEW.plyz --index");
        assertFails(Run.plykit("pack", pgn, "-o", archive, "--append", "--index"), 1, "nothing was appended");
        assertFails(Run.plykit("pack", pgn, "--index", "--level", "best"), 2, "leave out --level");
        assertFails(Run.plykit("pack", pgn, "--index", "-o", "-"), 2, "name it with -o");
        assertFails(Run.plykit("pack", pgn, "--index", "-o", archive + ".zst"), 2, "uncompressed");
        assertFails(Run.plykit("index", folder.resolve("none.plyz")), 1, "no such file");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("x.pgn", "base.plyz");
    }
}
