package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.plykit.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnExtractTest {
    @ParameterizedTest
    @ValueSource(strings = {"online", "online-clocks", "otb", "chesscom", "engine", "annotated", "chess960"})
    void finalPositionsAgreeWithPgnExtract(String name) throws IOException {
        Path file = Path.of(System.getProperty("plykit.shared"), "data/games/dev", name + ".pgn");
        Optional<Path> program = Stream.of((System.getenv("PATH") + ":/usr/games").split(":"))
                .map(folder -> Path.of(folder, "pgn-extract"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(Files.exists(file) && program.isPresent(), "the dev games or pgn-extract are absent");
        Process rival = new ProcessBuilder(
                        program.get().toString(), "-s", "-F", "-C", "-V", "--nofauxep", "-w100000", file.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<Position> theirs = Pattern.compile("\\{ \"([^\"]+)\" }")
                .matcher(new String(rival.getInputStream().readAllBytes(), ISO_8859_1))
                .results()
                .map(match -> Position.fromFen(match.group(1)))
                .toList();

        var ours = new ArrayList<Position>();
        try (var reader = new PgnReader(Files.newInputStream(file))) {
            while (reader.next()) {
                ours.add(reader.game().game().position());
            }
        }
        // It leaves out the games that it cannot read, and gives no position for a game without moves.
        int matched = 0;
        for (Position position : ours) {
            matched += matched < theirs.size() && position.equals(theirs.get(matched)) ? 1 : 0;
        }
        assertThat(matched)
                .as("positions of pgn-extract's that were found in order")
                .isEqualTo(theirs.size());
        assertThat(matched).isGreaterThan(ours.size() * 9 / 10);
    }
}
