package io.plykit.cli.search;

import static io.plykit.cli.Run.plykit;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The kinds of wrong answer that people report against chess databases. A line of {@code expected.tsv} has a file, the
 * arguments, and the right output, which is only a part of the whole unless it ends a line. The folder {@code released}
 * has the indexed archives that release c574373 made of those files, with its own reading in their columns: never make
 * them again.
 */
class ReportedCasesTest {
    private static final Path ROOT = Path.of(System.getProperty("plykit.root"));
    private static final Path CASES = Path.of("src/test/resources/reports");
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");

    @TempDir
    Path folder;

    static Stream<Arguments> cases() throws IOException {
        return Files.readAllLines(CASES.resolve("expected.tsv")).stream()
                .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("cases")
    void hasItsAnswerInEveryFormat(String name, String arguments, String expected) {
        for (Path file : formsOf(name)) {
            Run run = plykit(ARGUMENT.matcher(arguments)
                    .results()
                    .map(word -> word.group(1) != null ? word.group(1) : word.group())
                    .map(word -> word.equals("FILE") ? file : word.startsWith("examples/") ? ROOT.resolve(word) : word)
                    .toArray());
            String output = run.out().replace("\r\n", "\n").replace("\n", "\\n");
            assertThat(run.status()).as(run.err()).isZero();
            if (expected.endsWith("\\n")) {
                assertThat(output).as(file.toString()).isEqualTo(expected);
            } else {
                assertThat(output).as(file.toString()).contains(expected);
            }
        }
    }

    private List<Path> formsOf(String name) {
        var forms = new ArrayList<>(List.of(CASES.resolve(name)));
        if (name.endsWith(".pgn")) {
            forms.add(CASES.resolve("released").resolve(name.replace(".pgn", ".plyz")));
        }
        for (String level : name.endsWith(".csv") ? List.<String>of() : List.of("fast", "best", "indexed")) {
            Path archive = folder.resolve(level + ".plyz");
            Run packing = plykit("pack", CASES.resolve(name), "-o", archive, "--level", level);
            assertThat(packing.status()).as(packing.err()).isZero();
            forms.add(archive);
        }
        return forms;
    }
}
