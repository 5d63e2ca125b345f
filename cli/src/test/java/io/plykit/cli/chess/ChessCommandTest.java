package io.plykit.cli.chess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChessCommandTest {
    private static final Path CLASSICS = Path.of(System.getProperty("plykit.root"), "examples/classics.pgn");
    private static final String AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n";

    @ParameterizedTest
    @ValueSource(strings = {"fast", "best", "squares", "pieces"})
    void codesDecodeToUciAndAnUnreadableGameKeepsItsLine(String codec) {
        String pgn = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O *\n1. e5 *\n"
                + "[Variant \"Chess960\"]\n[FEN \"1r3k2/8/8/8/8/8/8/1R3K2 b Qq - 0 1\"]\n1... O-O-O *";
        Run codes = Run.withInput(pgn, "chess", "encode", "-", "--codec", codec);
        assertThat(codes.status()).isEqualTo(1);
        assertThat(codes.err()).isEqualTo("plykit: game 2, line 2: illegal move e5 at move 1\n");
        Run moves = Run.withInput(codes.out(), "chess", "decode", "--uci");
        assertThat(moves.out()).isEqualTo("e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1\n\nf8b8\n");
        assertThat(moves.err()).contains("line 2");
    }

    @Test
    void showFollowsALineIntoVariationsAndNamesEachCut() {
        String pgn = "1. e4 e5 (1... c5 2. Nf3 (2. c3 {Alapin}) (2. Ke3)) (1... c5 2. d4) (1... Ke7) 2. Nf3 *";
        Run inside = Run.withInput(pgn, "chess", "show", "-", "--line", "1.e4 c5 2.c3");
        assertThat(inside.out()).contains("Ply 3 of a variation, after 2. c3", "{Alapin}");
        assertThat(inside.err()).contains("Ke3 at move 2", "Ke7 at move 1");
        assertThat(Run.withInput(pgn, "chess", "show", "-", "--line", "e4 c5 d4", "--fen")
                        .out())
                .startsWith("rnbqkbnr/pp1ppppp/8/2p5/3PP3/");
        assertThat(Run.withInput(pgn, "chess", "show", "-", "--line", "e4 e5").out())
                .contains("Ply 2 of 3");
        assertThat(Run.withInput(pgn, "chess", "show", "-", "--line", "e4 e6").err())
                .contains("no line of the game has e6 at move 1");
    }

    @Test
    void decodedPgnEncodesToTheSameCodesAndWhatIsLeftOutIsSaidOnce() {
        Run codes = Run.plykit("chess", "encode", CLASSICS);
        assertThat(codes.err()).hasLineCount(1).contains("leave out tags");
        Run decoded = Run.withInput(codes.out() + "\r\n\r\n", "chess", "decode");
        assertThat(decoded.status()).isZero();
        assertThat(Run.withInput(decoded.out(), "chess", "encode", "-").out()).isEqualTo(codes.out());
    }

    @Test
    void clocksComeBackWithTenthsAndGaps() {
        Run code = Run.withInput(
                "1. e4 {[%clk 0:02:59.9]} e5 2. d4 {[%clk 0:03:01]} *", "chess", "encode", "-", "--clocks");
        assertThat(code.err()).isEmpty();
        assertThat(Run.plykit("chess", "decode", code.out().strip()).out())
                .contains("1. e4 { [%clk 0:02:59.9] } 1... e5 2. d4 { [%clk 0:03:01] } *");
    }

    @Test
    void whatIsLeftOutOrOverruledIsSaidOnceForEachKind() {
        String game = "[Result \"1-0\"]\n\n1. e4 {[%clk 0:01:00]} e5 {[%clk -0:00:01]} 0-1\n\n";
        Run codes = Run.withInput("1. d4 *\n\n" + game.repeat(3), "chess", "encode", "-", "--clocks");
        assertThat(codes.status()).isZero();
        assertThat(codes.err())
                .containsOnlyOnce(
                        "game 2: the result 0-1 after the moves overrules the Result tag's 1-0 (likewise in 2 games more)")
                .containsOnlyOnce("the clock at move 1 is left out");
        assertThat(Run.withInput("1. e4 {[%clk 0:01:00]} *", "chess", "encode", "-")
                        .err())
                .hasLineCount(1)
                .contains("--clocks");
        assertThat(Run.withInput("1. e4 {good [%clk 0:01:00]} *", "chess", "encode", "-")
                        .err())
                .contains("comments", "--clocks");
        assertThat(Run.withInput("1. e4 (1. Ke2) *", "chess", "show", "-").err())
                .contains("variation is left out: illegal move Ke2");
    }

    @Test
    void decodeStopsAtAPlyAndTellsCodesFromOptions() {
        String code = Run.withInput("1. e4 e5 *", "chess", "encode", "-").out().strip();
        assertThat(Run.plykit("chess", "decode", code, "--ply", 1).out()).isEqualTo(AFTER_E4);
        assertThat(Run.plykit("chess", "decode", code, "--ply", 3).err()).contains("has 2 plies");
        assertThat(Run.plykit("chess", "decode", "-h3abc").status()).isEqualTo(1);
        assertThat(Run.plykit("chess", "decode", "--ucy").status()).isEqualTo(2);
    }

    @Test
    void showFindsTheSameGamesInPgnAndInAnArchive(@TempDir Path folder) {
        Path archive = folder.resolve("c.plyz");
        Run.plykit("pack", CLASSICS, "-o", archive);
        for (Path file : new Path[] {CLASSICS, archive}) {
            assertThat(Run.plykit("chess", "show", file).out()).contains("Morphy", "17. Rd8#: checkmate");
            assertThat(Run.plykit("chess", "show", file, "--game", -1).out()).startsWith("Game 6: Deep Blue");
            assertThat(Run.plykit("chess", "show", file, "--game", 2, "--ply", 1, "--fen")
                            .out())
                    .isEqualTo(AFTER_E4);
            assertThat(Run.plykit("chess", "show", file, "--game", 7).err()).contains("has 6 games");
            assertThat(Run.plykit("chess", "show", file, "--ply", 34).err()).contains("has 33 plies");
        }
    }

    @Test
    void onlyShowingNamesNeedsTheirEncodingAndTheyCannotDriveTheTerminal() {
        byte[] latin = "[White \"Réti\033[2J\"]\n1. e4 *".getBytes(ISO_8859_1);
        assertThat(Run.withInput(latin, "chess", "show", "-").err()).contains("--encoding");
        assertThat(Run.withInput(latin, "chess", "show", "-", "--encoding", "latin1")
                        .out())
                .contains("Réti?[2J");
        assertThat(Run.withInput(latin, "chess", "show", "-", "--fen").out()).isEqualTo(AFTER_E4);
        assertThat(Run.withInput(latin, "chess", "encode", "-").status()).isZero();
    }

    @Test
    void compareHasARowForEveryCodec() {
        assertThat(Run.plykit("chess", "compare", CLASSICS).out())
                .containsPattern(
                        "squares +12\\.\\d+ .*\npieces +10\\.\\d+ .*\nfast +[23]\\.\\d+ .*\nbest +[23]\\.\\d+");
    }

    @Test
    void perftPrintsTheCountAlone() {
        assertThat(Run.plykit("chess", "perft", 3).out()).isEqualTo("8902\n");
        assertThat(Run.plykit("chess", "perft", 1, "--fen", "8/8 w - -").err()).contains("invalid FEN");
    }
}
