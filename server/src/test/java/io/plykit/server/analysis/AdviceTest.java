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
                Advice.solve(new Shape(8, 8, 4), "-".repeat(64), Duration.ZERO, Duration.ofMinutes(1));
        String verdict = (String) answer.get("verdict");
        assertThat(verdict).matches("X\\d+");
        String afterTheMove = "X" + (Integer.parseInt(verdict.substring(1)) - 1);
        assertThat(answer.get("cells")).asInstanceOf(MAP).containsValues(afterTheMove, "unknown");
    }
}
