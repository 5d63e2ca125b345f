package io.plykit.cli.export;

import static io.plykit.cli.Run.plykit;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameFiles;
import io.plykit.cli.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    static final String GAMES = "[White \"Réti\"]\n\n1. Nf3 d5 *\n\n[White \"Tal\"]\n\n1. e4 Ke7 *\n";

    @TempDir
    Path folder;

    @Test
    void standardOutputGetsCsvWithLichesssColumns() {
        Run run = Run.withInput(GAMES, "export", "-", "--white", "reti");
        assertThat(run.out().lines())
                .containsExactly(
                        "file,game,plies,Date,Event,Site,White,Black,Result,WhiteTitle,BlackTitle,WhiteElo,BlackElo,"
                                + "WhiteRatingDiff,BlackRatingDiff,UTCDate,UTCTime,ECO,Opening,Termination,TimeControl,"
                                + "movetext",
                        "standard input,1,2,,,,Réti,,*,,,,,,,,,,,,,1. Nf3 d5 *");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"a.parquet, PAR1", "a.CSV, White", "a.csv.gz, White", "a.jsonl.zst, '{\"White\":\"Réti\"}'"})
    void theFormatFollowsTheName(String name, String start) throws IOException {
        Path out = folder.resolve(name);
        Run run = Run.withInput(GAMES, "export", "-", "--columns", "White", "-o", out);
        assertThat(run.err()).isEqualToIgnoringNewLines(out + ": 2 rows");
        try (InputStream in = GameFiles.open(out)) {
            assertThat(new String(in.readAllBytes(), UTF_8)).startsWith(start);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --columns White,whiteelo       | 'WhiteElo'
            --columns movtext              | 'movetext'
            --per ply --columns cp_befor   | 'cp_before'
            --columns ply                  | rows per ply
            --columns fen,fen              | twice
            --columns bytes                | only Parquet
            --ply-range 1..3               | --per ply
            --per ply --ply-range 3..1     | ends before
            --per ply --at-match           | --fen
            -o games.xlsx                  | --format
            """)
    void badUsageIsExplainedBeforeAnythingIsWritten(String arguments, String hint) {
        Run run = Run.withInput(GAMES, (Object[]) ("export - " + arguments).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(hint);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void parquetIsKeptOffATerminal() {
        Run run = Run.with(GAMES.getBytes(UTF_8), Map.of("PLYKIT_TERMINAL", "1"), "export", "-", "--format", "parquet");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFailedExportLeavesNoFileAndKeepsTheOldOne() throws IOException {
        Path games = Files.writeString(folder.resolve("games.pgn"), GAMES, ISO_8859_1);
        Path old = Files.writeString(folder.resolve("old.csv"), "old");
        Run run = plykit("export", games, "-o", folder.resolve("new.parquet"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("game 1", "--encoding", "--lossy");
        assertThat(plykit("export", games, "-o", old, "-f").status()).isEqualTo(1);
        assertThat(plykit("export", games, "-o", old, "--lossy").err()).contains("-f overwrites");
        assertThat(Run.withInput("no games here", "export", "-", "-o", old, "-f")
                        .status())
                .isEqualTo(1);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("games.pgn", "old.csv");
        assertThat(old).hasContent("old");
    }

    @Test
    void theUnreadableFilterGivesTheReason() {
        Run run = Run.withInput(GAMES, "export", "-", "--unreadable", "--columns", "game,White");
        assertThat(run.out()).isEqualTo("game,White\r\n2,Tal\r\n");
        assertThat(run.err()).contains("game 2", "Ke7");
    }

    @Test
    void noMatchIsATableWithoutRows() {
        Run run = Run.withInput(GAMES, "export", "-", "--games", "9", "--columns", "game, White");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo("game,White\r\n");
        assertThat(run.err()).contains("no rows");
    }
}
