package io.plykit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void everyCommandHasHelpWithAnExample() {
        checkHelp(List.of());
    }

    private static void checkHelp(List<String> command) {
        var args = new ArrayList<>(command);
        args.add("--help");
        Run run = Run.plykit(args.toArray());
        assertThat(run.status()).as("%s: %s", command, run.err()).isZero();
        assertThat(run.out()).as("%s", command).contains("Example", "  plykit " + String.join(" ", command));
        run.out()
                .lines()
                .dropWhile(line -> !line.equals("Commands:"))
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.matches(" {2}\\w.*"))
                .forEach(line -> {
                    var deeper = new ArrayList<>(command);
                    deeper.add(line.strip().split(" ")[0]);
                    checkHelp(deeper);
                });
    }

    @Test
    void anUnknownOptionIsBadUsage() {
        Run run = Run.plykit("--nonsense");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--nonsense", "plykit --help").hasLineCount(2);
    }
}
