package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.archive.reading.NumberedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Indexed archives that the release of commit c574373 wrote: clocks and evaluations in many spellings, loosely written
 * FENs, Chess960, untidy and unreadable games, and appends. A row has what that release's {@code unpack} printed, and
 * its {@code export --columns game,plies,fen,uci} for the readable games, as checksums. The online games are from
 * Lichess (CC0), and the others were written for this project.
 */
class FrozenIndexedGamesTest {
    private static final String AT_STAKE = "stored files are at stake";

    private static String sha256(byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/indexed-1.tsv", delimiter = '\t')
    void everyGameKeepsItsTextItsNumberAndItsMoves(
            String name, long games, String unreadable, String textSha256, String rowsSha256) throws Exception {
        Path path = Path.of("src/test/resources/frozen", name);
        assertThat(sha256(Archives.unpack(Files.readAllBytes(path))))
                .as(AT_STAKE)
                .isEqualTo(textSha256);

        List<String> skipped = List.of(unreadable.split(" "));
        var rows = new StringBuilder();
        try (GameSource source = GameSource.open(path)) {
            long read = new GameReader()
                    .forEach(source, game -> skipped.contains("" + game.number()) ? "" : row(game), rows::append);
            assertThat(read).as(AT_STAKE).isEqualTo(games);
        }
        assertThat(sha256(rows.toString().getBytes(UTF_8))).as(AT_STAKE).isEqualTo(rowsSha256);
    }

    private static String row(NumberedGame numbered) throws IOException {
        Game game = numbered.mainLine();
        var uci = new StringJoiner(" ");
        int ply = 0;
        for (Move move : game.moves()) {
            uci.add(game.atPly(ply++).position().uci(move));
        }
        return numbered.number() + "," + ply + "," + game.position().fen() + "," + uci + "\n";
    }
}
