package io.plykit.cli.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import org.junit.jupiter.api.Test;

class PositionCommandTest {
    private static final String FOUR = "8/8/4k3/8/8/4K3/4P3/8 w - -";
    private static final String SIX = "rk5r/8/8/8/Pp6/8/8/R5KR b KQkq a3 0 31";

    @Test
    void fourFieldsInGiveFourBackAndSixGiveSix() {
        for (String fen : new String[] {FOUR, SIX, FOUR + " 0 1"}) {
            String code = Run.plykit("chess", "position", "encode", fen).out();
            assertThat(code).matches("[\\w-]{1,28}\n");
            assertThat(Run.plykit("chess", "position", "decode", code.strip()).out())
                    .isEqualTo(fen + "\n");
        }
    }

    @Test
    void aFenNeedsNoQuotes() {
        assertThat(Run.plykit((Object[]) ("chess position encode " + FOUR).split(" "))
                        .out())
                .isEqualTo("QeWTq-M\n");
    }

    @Test
    void aCodeMayBeginWithADash() {
        assertThat(Run.plykit("chess", "position", "decode", "--XrNDC7Ao3OGBg1fU4")
                        .out())
                .isEqualTo("rnbqkbn1/p5P1/5P1r/1pp1p2p/3P4/2PP2p1/PP1N4/R1BQKBNR b KQq - 2 13\n");
    }

    @Test
    void aKeyKeepsTheFirstFourFields() {
        String keys = Run.withInput(FOUR + "\n" + SIX, "chess", "position", "encode", "--key")
                .out();
        assertThat(keys).matches("([\\w-]{27}\n){2}");
        assertThat(Run.withInput(keys, "chess", "position", "decode", "--key", "-")
                        .out())
                .isEqualTo(FOUR + "\nrk5r/8/8/8/Pp6/8/8/R5KR b KQkq a3\n");
    }

    @Test
    void aBadLineGetsAnEmptyAnswerAndTheRestGoOn() {
        Run encoded =
                Run.withInput("\uFEFF" + FOUR + "\r\nnonsense\r\n " + SIX + " \r\n", "chess", "position", "encode");
        assertThat(encoded.status()).isEqualTo(1);
        assertThat(encoded.err()).startsWith("plykit: line 2: invalid FEN").hasLineCount(1);
        Run decoded = Run.withInput(encoded.out(), "chess", "position", "decode");
        assertThat(decoded.out()).isEqualTo(FOUR + "\n\n" + SIX + "\n");
        assertThat(decoded.status()).isEqualTo(1);
        assertThat(decoded.err()).isEqualTo("plykit: line 2: this is not a position code: it is empty\n");
    }

    @Test
    void aPositionWithNoKeyIsRefusedWithTheReason() {
        Run run = Run.plykit("chess", "position", "encode", "--key", "4k3/8/8/8/8/7P/PPPPPPPP/4K3 w - -");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("more than 8 pawns");
    }

    @Test
    void aKeyWithoutItsOptionGetsAHint() {
        String key =
                Run.plykit("chess", "position", "encode", "--key", FOUR).out().strip();
        Run run = Run.plykit("chess", "position", "decode", key);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("a key needs --key");
    }

    @Test
    void aMistypedOptionIsBadUsage() {
        assertThat(Run.plykit("chess", "position", "decode", "--keys").status()).isEqualTo(2);
        assertThat(Run.plykit("chess", "position", "encode", "--keys").status()).isEqualTo(2);
    }
}
