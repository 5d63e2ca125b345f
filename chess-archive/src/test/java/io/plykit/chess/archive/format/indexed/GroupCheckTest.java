package io.plykit.chess.archive.format.indexed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A writer with a fault is played by storing one text, and checking the group against another. */
class GroupCheckTest {
    /** It has the usual layout, so that the second game is unusual only where a case says so. */
    private static final String FIRST = "[White \"x\"] 1. e4 e5 2. d4 d5 3. c4 c5 4. b4 b5 5. a4 *";

    /** The padding makes the group too large to be checked whole. */
    private static Block block(String second) {
        var block = new Block(100, 1 << 20);
        for (String game : List.of(FIRST, second)) {
            block.add(game.getBytes(UTF_8), 0, game.length(), Splitter.Kind.GAME);
        }
        byte[] padding = " ".repeat(1 << 19).getBytes(UTF_8);
        block.add(padding, 0, padding.length, Splitter.Kind.TEXT);
        return block;
    }

    private static void check(String stored, String source) throws IOException {
        byte[] payload = new GroupWriter(block(stored)).write();
        var ofSource = new GroupWriter(block(source));
        ofSource.write();
        var columns = new Columns(PositionedBytes.of(payload), block(source).text.length, IOException::new);
        ofSource.check.run(columns);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [White "Ann"] 1. d4 *                                 | Ann   | Bob
            1. d4 {[%clk 0:01:00]} *                              | 01:   | 02:
            1. d4 {good} (1. c4) *                                | c4    | b4
            [White "x"] 1. d4 -- 2. a3 *                                      | a3    | h3
            [FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"] 1. Kd1 *        | Kd1   | Kf1
            [White "x"] 1. a4 b5 2. axb5 h6 3. b6 h5 4. bxa7 h4 5. axb8=N *   | =N    | =B
            """)
    void aChangeInAnyTagOrAnywhereInAnUnusualGameIsFound(String game, String right, String wrong) throws IOException {
        check(game, game);
        assertThatThrownBy(() -> check(game.replace(right, wrong), game)).hasMessageContaining("would change the text");
    }
}
