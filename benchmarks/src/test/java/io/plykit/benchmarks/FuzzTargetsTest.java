package io.plykit.benchmarks;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FuzzTargetsTest {
    static Stream<Path> inputs() throws IOException {
        return Files.walk(Path.of("src/test/resources/fuzz")).filter(Files::isRegularFile);
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void eachKeptInputPassesItsTarget(Path input) {
        assertThatCode(() -> FuzzTargets.check(input.getParent().getFileName().toString(), Files.readAllBytes(input)))
                .doesNotThrowAnyException();
    }
}
