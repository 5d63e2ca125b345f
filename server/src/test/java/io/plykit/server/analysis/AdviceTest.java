package io.plykit.server.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import io.plykit.tictactoe.Shape;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdviceTest {
    @Test
    void aClaimedWinHasAWinningMoveEvenIfTheCellsRanOutOfTime() {
        Map<String, Object> answer =
                Advice.solve(new Shape(8, 8, 4), "-".repeat(64), Duration.ZERO, Duration.ZERO, Duration.ofMinutes(1));
        String verdict = (String) answer.get("verdict");
        assertThat(verdict).matches("X\\d+");
        String afterTheMove = "X" + (Integer.parseInt(verdict.substring(1)) - 1);
        assertThat(answer.get("cells")).asInstanceOf(MAP).containsValues(afterTheMove, "unknown");
    }

    @Test
    void aWinnerIsNamedWithItsMoveThoughTheNumberOfMovesIsOpen() {
        String board = "---------/---OX----/---------/---------";
        Map<String, Object> answer =
                Advice.solve(new Shape(4, 9, 4), board, Duration.ofMinutes(1), Duration.ZERO, Duration.ZERO);
        assertThat(answer).containsEntry("verdict", "X");
        assertThat(answer.get("cells")).asInstanceOf(MAP).containsValues("X", "unknown");
    }

    @Test
    void whenTheMoverLosesSoDoesEveryCell() {
        Map<String, Object> answer = Advice.solve(
                new Shape(6, 6, 4),
                "-".repeat(14) + "X" + "-".repeat(21),
                Duration.ofMinutes(1),
                Duration.ZERO,
                Duration.ZERO);
        assertThat(answer.get("cells"))
                .asInstanceOf(MAP)
                .hasSize(35)
                .allSatisfy((move, verdict) -> assertThat(verdict).asString().startsWith("X"));
    }
}
