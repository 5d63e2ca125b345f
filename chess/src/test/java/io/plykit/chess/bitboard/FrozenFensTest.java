package io.plykit.chess.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * An indexed archive decodes a game from the FEN in its tag. So {@link Fen#parse} may come to accept more, but a FEN that
 * it accepted must keep its board. The expected values were made by the release of commit c574373.
 */
class FrozenFensTest {
    @Test
    void aLooselyWrittenFenKeepsItsBoard() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("src/test/resources/frozen/fens-1.tsv"));
        assertThat(rows).hasSize(500);
        for (String row : rows) {
            String[] cells = row.split("\t");
            String fen = cells[0].replace("\"", "").replace("\\t", "\t");
            Board board = Fen.parse(fen, Boolean.parseBoolean(cells[1]));
            assertThat(List.of(Fen.sixFields(board), Long.toHexString(board.castling), String.valueOf(board.chess960)))
                    .as("stored archives are at stake: %s", row)
                    .containsExactly(cells[2], cells[3], cells[4]);
        }
    }
}
