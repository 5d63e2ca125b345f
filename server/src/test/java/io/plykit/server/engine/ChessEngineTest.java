package io.plykit.server.engine;

import static io.plykit.server.Service.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.plykit.chess.Position;
import io.plykit.server.Service;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChessEngineTest {
    private static final Position START = Position.start();
    private static final Position LATER = START.play("Nf3").play("Nf6");
    private static final Position CHESS_960 = Position.fromFen("2rkr3/2p1p3/8/8/8/8/8/1R3K2 w B - 0 1");
    private static final Duration SHORT_PATIENCE = Duration.ofMillis(700);

    @TempDir
    Path folder;

    /** Asks as the page does, until an answer is the one awaited. */
    private static JsonNode follow(ChessEngine engine, Position position, Predicate<JsonNode> isAwaited)
            throws InterruptedException {
        for (long seen = 0; ; ) {
            JsonNode answer = new JsonMapper().valueToTree(engine.lines(position, seen));
            if (isAwaited.test(answer) || answer.get("done").asBoolean()) {
                return answer;
            }
            seen = answer.get("revision").asLong();
        }
    }

    private static JsonNode firstLines(ChessEngine engine, Position position) throws InterruptedException {
        return follow(engine, position, answer -> !answer.get("lines").isEmpty());
    }

    @Test
    void stockfishGivesThreeLinesScoredForWhiteAndCastlesInChess960() throws Exception {
        Predicate<JsonNode> isDeep = answer -> answer.at("/lines/2/depth").asInt() >= 6;
        try (var engine = new ChessEngine(StandIn.stockfish())) {
            JsonNode foolsMate = follow(engine, START.play("f3").play("e5").play("g4"), isDeep);
            assertThat(foolsMate.get("name").asText()).startsWith("Stockfish");
            assertThat(foolsMate.get("lines")).hasSize(3);
            assertThat(foolsMate.at("/lines/0/mate").asInt()).isEqualTo(-1);
            assertThat(foolsMate.at("/lines/0/san/0").asText()).isEqualTo("Qh4#");

            assertThat(follow(engine, CHESS_960, isDeep).findValuesAsText("uci"))
                    .contains("f1b1");
            Position ordinary = Position.fromFen("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1");
            assertThat(follow(engine, ordinary, isDeep).findValuesAsText("uci")).contains("e1c1");
        }
    }

    @Test
    void linesThatComeLateAreNotTakenForTheNextPositions() throws Exception {
        var standIn = new StandIn(folder);
        try (var engine = new ChessEngine(standIn.program())) {
            for (int round = 0; round < 10; round++) {
                assertThat(firstLines(engine, START).at("/lines/0/cp").asInt()).isEqualTo(1);
                assertThat(firstLines(engine, LATER).at("/lines/0/cp").asInt()).isEqualTo(2);
            }
        }
        assertThat(standIn.noted("starts")).hasSize(1);
    }

    @Test
    void nonsenseIsDroppedAndALineIsCutAtAnIllegalMove() throws Exception {
        try (var engine = new ChessEngine(new StandIn(folder, "babbles").program())) {
            assertThat(firstLines(engine, START).get("lines")).isEqualTo(Service.parse("""
                    [{"depth": 1, "cp": 1, "uci": "e2e4", "san": ["e4", "e5"]}]"""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dies", "hangs", "mute", "deaf"})
    void anEngineThatFailsIsEndedAndStartedAgain(String fault) throws Exception {
        var standIn = new StandIn(folder, fault);
        try (var engine = new ChessEngine(standIn.program(), SHORT_PATIENCE)) {
            assertThat(firstLines(engine, START).at("/lines/0/cp").asInt()).isEqualTo(1);
            assertThat(firstLines(engine, LATER).at("/lines/0/cp").asInt()).isEqualTo(2);
            assertThat(standIn.noted("starts")).hasSizeGreaterThan(1);
            assertThat(standIn.running("starts")).isEqualTo(1);
            await("the script's child to end", () -> standIn.running("child") == 0);
        }
        assertThat(standIn.running("starts")).isZero();
    }

    @Test
    void anEngineThatKeepsDyingIsReportedAndTriedAgainOnlyWhenAsked() throws Exception {
        var standIn = new StandIn(folder, "dies", "dies", "dies");
        try (var engine = new ChessEngine(standIn.program())) {
            assertThat(firstLines(engine, START).get("failure").asText()).contains("it ended by itself");
            assertThat(standIn.noted("starts")).hasSize(3);
            assertThat(firstLines(engine, START).get("lines")).hasSize(1);
        }
    }

    @Test
    void itStopsWhenNobodyWatchesAndThenServesAClientThatWasWaiting() throws Exception {
        var standIn = new StandIn(folder);
        try (var engine = new ChessEngine(standIn.program())) {
            long seen = firstLines(engine, START).get("revision").asLong();
            firstLines(engine, LATER);
            assertThatThrownBy(() -> engine.lines(START, seen)).hasMessageContaining("another tab");
            await(
                    "the second stop",
                    () -> standIn.noted("commands").stream()
                                    .filter("stop"::equals)
                                    .count()
                            == 2);
            assertThat(engine.lines(START, seen)).containsEntry("fen", START.fen());
        }
    }

    @Test
    void itIsNotAskedWhatItCannotAnswer() throws Exception {
        var standIn = new StandIn(folder);
        try (var engine = new ChessEngine(standIn.program())) {
            Position mated = START.play("f3").play("e5").play("g4").play("Qh4");
            assertThat(engine.lines(mated, 0)).containsEntry("ending", "checkmate");
            assertThat(firstLines(engine, CHESS_960).get("failure").asText())
                    .isEqualTo("Stand-in does not play Chess960.");
        }
        assertThat(standIn.noted("commands")).contains("uci").noneMatch(command -> command.startsWith("position"));
    }

    @Test
    void aMissingProgramIsNamedAtOnce() {
        assertThatIOException()
                .isThrownBy(() -> new ChessEngine(folder.resolve("absent").toString()))
                .withMessageContaining("absent");
    }
}
