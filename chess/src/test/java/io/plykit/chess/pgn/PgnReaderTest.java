package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.Color;
import io.plykit.chess.Result;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReaderTest {
    private static final String TAGS = "[Event \"e\"]\n[Site \"s\"]\n\n";
    private static final String NEXT = "\n\n" + TAGS + "1. d4 *\n";

    /** Each game's moves and result, or its fault. */
    static List<String> read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private static List<String> read(byte[] bytes) throws IOException {
        var games = new ArrayList<String>();
        var reader = new PgnReader(new ByteArrayInputStream(bytes));
        while (reader.next()) {
            try {
                games.add(reader.game().game().moves() + " "
                        + reader.game().game().result());
            } catch (PgnException e) {
                games.add(e.getMessage());
            }
        }
        return games;
    }

    static PgnGame first(String text) throws IOException {
        var reader = new PgnReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        assertThat(reader.next()).isTrue();
        return reader.game();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.e4 a6 2.e5 d5 3.exd6 e.p. 1-0",
                "1. e4 a6 2. e5 d5 3. exd6e.p. 1-0",
                "1. e4 a6 2. e5 d5 3. exd6ep 1-0",
                "e2e4 a7a6 e4e5 d7d5 e5d6 1-0",
                "1. e2-e4, a7-a6 2. e4-e5 d7-d5 3. e5xd6 1–0",
                "1. e4!? +- a6?? N 2. e5 $14 2… d5± 3. exd6+/- 1-0",
                "1.\u00A0e4\ta6\n% 2. d4 0-1\n2. e5 d5 ; 3. d4\n3. exd6 1-0 {resigns}",
                "1. e4 (1. Ke2 Ke7 (1... xyz 0-1) 2. ??) a6 (see the notes) 2. e5 d5 3. exd6 1-0",
                "1. e4 {a\n\n[%clk 0:01:00] b} a6 {\n[Event \"x\"]\n} 2. e5 d5 3. exd6 1-0",
                "[White \"a \"b\" c\"] [Black \"\\\"]\n[Round 1]\n1. e4 a6 2. e5 d5 3. exd6 1-0",
                "{before}\n[Result \"1-0\"]\n\n\n[Variant \"From Position\"]\n1. e4 a6 2. e5 d5 3. exd6",
                "Games of the club\n=====\n\n1. Introduction\n" + TAGS + "1. e4 a6 2. e5 d5 3. exd6 1-0\n-----",
            })
    void oneGameIsTheSameHoweverItIsWritten(String text) throws IOException {
        assertThat(read(text + NEXT)).containsExactly("[e2e4, a7a6, e4e5, d7d5, e5d6] 1-0", "[d2d4] *");
        assertThat(read("\uFEFF" + text + "\n\uFEFF" + text))
                .hasSize(2)
                .doesNotContainNull()
                .allMatch(g -> g.endsWith("1-0"));
    }

    @Test
    void gamesAreToldApartWithoutTagsResultsOrMoves() throws IOException {
        assertThat(read("1. e4 e5\n\n1. d4 ½-½ 1. c4 0-1\n" + TAGS + TAGS + "*"))
                .containsExactly("[e2e4, e7e5] *", "[d2d4] 1/2-1/2", "[c2c4] 0-1", "[] *", "[] *");
    }

    @Test
    void aFaultNamesItsGameLineAndReasonAndTheNextGameIsRead() throws IOException {
        assertThat(read(TAGS + "1. e4\re5\r\n2. Ke3 *" + NEXT))
                .containsExactly("game 1, line 6: illegal move Ke3 at move 2", "[d2d4] *");
        assertThat(read(TAGS + "1. e4 {open *" + NEXT))
                .containsExactly("game 1, line 4: a comment is never closed", "[d2d4] *");
        assertThat(read(TAGS + "1. e4 (1. d4 e5 *" + NEXT).get(0)).contains("variation is never closed");
        assertThat(read(TAGS + "1. Кf3 *").get(0)).contains("'Кf3' is not a move");
        assertThat(read("[FEN \"8/8 w - -\"]\n*").get(0)).contains("line 1: invalid FEN");
        assertThat(read("12. e4 e5 *").get(0)).contains("no FEN tag");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chess960", "chess 960", "Fischerandom", "fischerrandom", "Fischer Random", "FRC"})
    void chess960HasSeveralSpellings(String variant) throws IOException {
        assertThat(first("[Variant \"" + variant + "\"]\n*")
                        .game()
                        .startPosition()
                        .isChess960())
                .isTrue();
    }

    @Test
    void aGamePastALimitIsReportedAndTheNextIsRead() throws IOException {
        String shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(25_000);
        assertThat(first(TAGS + shuffle).game().plies()).isEqualTo(100_000);
        assertThat(read(TAGS + shuffle + "e4" + NEXT))
                .containsExactly("game 1, line 4: the game has more than 100000 plies", "[d2d4] *");
        assertThat(read(TAGS + "e4 " + "(d4 ".repeat(256) + ")".repeat(256))).containsExactly("[e2e4] *");
        assertThat(read(TAGS + "e4 " + "(d4 ".repeat(257) + ")".repeat(257)).get(0))
                .contains("256 deep");
        assertThat(read(TAGS + "e4 {" + "word ".repeat(8 << 20) + "} *" + NEXT))
                .containsExactly("game 1, line 1: the game's text is longer than 16 MiB", "[d2d4] *");
    }

    @Test
    void annotationsHangOnTheirMoves() throws IOException {
        PgnGame game =
                first("{a} [White \"\\\"W\\\\\"] {b} 1. e4! {[%clk 0:02:59.9]} ({c} 1. d4 $14 (1. c4)) e5 ;d\n*");
        assertThat(game.tag("White")).contains("\"W\\");
        assertThat(game.comments()).containsExactly("a", "b");
        assertThat(game.moves().get(0).glyphs()).containsExactly(1);
        assertThat(game.moves().get(1).comments()).containsExactly("d");
        PgnMove instead = game.moves().get(0).variations().get(0).get(0);
        assertThat(instead.commentsBefore()).containsExactly("c");
        assertThat(instead.glyphs()).containsExactly(14);
        assertThat(instead.variations().get(0).get(0).move()).hasToString("c2c4");
        assertThat(game.game().clocks()).containsExactly(Optional.of(Duration.ofMillis(179_900)), Optional.empty());
    }

    @Test
    void textIsDecodedOnlyWhenAskedForAndStrictly() throws IOException {
        byte[] latin = "[White \"Réti\"]\n1. Nf3 1-0".getBytes(ISO_8859_1);
        var asUtf8 = new PgnReader(new ByteArrayInputStream(latin));
        var asLatin = new PgnReader(new ByteArrayInputStream(latin), ISO_8859_1);
        assertThat(asUtf8.next() && asLatin.next()).isTrue();
        assertThat(asUtf8.game().game().result()).isEqualTo(Result.WHITE_WINS);
        assertThatThrownBy(() -> asUtf8.game().tag("White")).isInstanceOf(UncheckedIOException.class);
        assertThat(asLatin.game().tag("White")).contains("Réti");
    }

    @Test
    void randomBytesHoldNoGame() throws IOException {
        byte[] noise = new byte[3 << 20];
        new Random(2).nextBytes(noise);
        assertThat(read(noise)).isEmpty();
    }

    @Test
    void aMoveHasTheFactsOfItsComments() throws PgnException {
        byte[] text = "{[%evp 0,1,5,31]} 1. e4 e5 {-0.33/17 0.8s, tl=9s} (1... f6 {-M4/9}) *"
                .getBytes(StandardCharsets.UTF_8);
        PgnGame game = PgnGame.parse(text, 0, text.length, StandardCharsets.UTF_8);
        assertThat(game.moveFacts().get(0).centipawns()).hasValue(31);
        assertThat(game.moveFacts().get(0).clock()).isEmpty();
        MoveFacts reply = game.moveFacts().get(1);
        assertThat(List.of(reply.centipawns().orElseThrow(), reply.depth().orElseThrow()))
                .containsExactly(33, 17);
        assertThat(reply.timeSpent()).contains(Duration.ofMillis(800));
        assertThat(reply.clock()).contains(Duration.ofSeconds(9));
        assertThat(MoveFacts.ofLine(game.moves().get(1).variations().get(0), Color.BLACK)
                        .get(0)
                        .mate())
                .hasValue(2);
    }
}
