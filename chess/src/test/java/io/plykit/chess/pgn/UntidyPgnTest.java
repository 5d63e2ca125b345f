package io.plykit.chess.pgn;

import static io.plykit.chess.pgn.PgnReaderTest.first;
import static io.plykit.chess.pgn.PgnReaderTest.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.plykit.chess.Result;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PGN as people and programs really write it. */
class UntidyPgnTest {
    private static final String TAGS = "[Event \"e\"]\n[Site \"s\"]\n\n";
    private static final String ITALIAN = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";
    private static final String ODDS = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0-0 | 0-0                 | 6",
                "0-0 | 0 - 0               | 6",
                "0-0 | 0-0 {both forfeit}  | 6",
                "0-0 | 0-0 Round two       | 6",
                "0-0 | 4. 0-0 0-0          | 7",
                "0-0 | 4. 0-0 0-0 0-0      | 8",
                "0-0 | 4. 0-0              | 7",
                "0-0 | 4. 0-0 0-0 5. d3    | 9",
                "*   | 0-0                 | 6",
                "*   | 4. d3 0-0           | 8",
                "*   | 4. 0-0 0-0 *        | 8",
                "*   | 4. 0-0 0-0 0-0      | 8",
                "1-0 | 4. d3 0-0           | 8"
            })
    void aDoubleForfeitIsToldFromCastling(String tag, String end, int plies) throws IOException {
        assertThat(first("[Result \"" + tag + "\"]\n\n" + ITALIAN + end + "\n\n" + TAGS + "1. d4 *")
                        .game()
                        .plies())
                .isEqualTo(plies);
    }

    @ParameterizedTest
    @CsvSource({
        "1 - 0, 1-0",
        "0 -1, 0-1",
        "1/2 - 1/2, 1/2-1/2",
        "\u00BD \u2013 \u00BD, 1/2-1/2",
        "1:0, 1-0",
        "0.5-0.5, 1/2-1/2",
        "0\u20111, 0-1",
        "1\u20140, 1-0",
        "1/2-0, *"
    })
    void aResultHasSeveralSpellings(String written, String result) throws IOException {
        assertThat(read("1. e4 e5 2. d4 " + written + "\nThe next round\n[Result \"" + written + "\"]\n1. d4"))
                .containsExactly("[e2e4, e7e5, d2d4] " + result, "[d2d4] " + result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\n", "\r\n", "\n\n", "\uFEFF", " [%clk 0:0", " {nested\n"})
    void aGameCutInsideACommentSwallowsNoOther(String joint) throws IOException {
        for (String tags : List.of(TAGS, "[Event \"e\"]\n", "[Event \"e\"] [Site \"s\"]\n", "[White \"w\"]\n\n")) {
            for (String moves : List.of("1. d4 {a} d5 {b} *\n", "1. d4 d5 *\n", "1. d4 ; :-}\nd5 *\n")) {
                assertThat(read(TAGS + "1. e4 {cut" + joint + tags + moves + tags + moves))
                        .containsExactly(
                                "game 1, line 4: a comment is never closed", "[d2d4, d7d5] *", "[d2d4, d7d5] *");
            }
        }
    }

    @Test
    void gamesCutElsewhereSwallowNoOtherEither() throws IOException {
        assertThat(read("1. e4 {cut\n1. d4 {a} d5 *\n1. c4 *"))
                .containsExactly("game 1, line 1: a comment is never closed", "[d2d4, d7d5] *", "[c2c4] *");
        assertThat(read("1. e4 1-0 {cut" + TAGS + "1. d4 {a} *")).hasSize(2).endsWith("[d2d4] *");
        assertThat(read("[Event \"a\"]\n[Site \"a\"]\n[FEN \"" + ODDS + "\"]\n[White \"cu" + TAGS + "1. Nc3 *"))
                .containsExactly("[] *", "[b1c3] *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 {sad :-{ } e5 ; smile :-}\n2. Nf3 1-0",
                "1. e4 {sad :-{ } ; smile :-} and more\ne5 2. Nf3 1-0",
                "1. e4 {sad :-{ } e5\n% smile :-}\n2. Nf3 1-0",
                "1. e4 ; sad :-{\ne5 {a; b} 2. Nf3 1-0",
                "1. e4 {a {b}; c} e5 2. Nf3 1-0",
                "1. e4 {a {b} then; c}\ne5 2. Nf3 1-0",
                "1. e4 {a {b} and {c} d} e5 2. Nf3 1-0",
                "1. e4 {as in\n[Event \"x\"]\n[Site \"y\"]\n1. d4 {sic} d5} e5 2. Nf3 1-0",
                "1. e4 {see [White \"x\"] and [Black \"y\"] } e5 {a} 2. Nf3 1-0",
                "1. e4 {the line\n1. d4 is sound} e5 {a} 2. Nf3 1-0",
                "1. e4 D e5 (D) 2. Nf3 [#] 1-0",
                "1. e4 Diagram e5\n[D]\n2. Nf3 # 1-0",
                "\u200B1.\u200Be4\u2009e5\u200E 2.\u202FN\u00ADf3\u2060 1\u200B-\u200B0",
                "1. e4\u200Be5\u3000 2. \u2658\uFE0Ef3 1-0",
                "\u200B[Event\u00A0\"e\"]\u200B\n[Result \"\u200B1-0\"]\n1. e4 e5 2. Nf3",
                "1. e4\n1. e5\n2. Nf3 1-0",
                "[Event \"a\"]\n[Site \"s\"]\n[Event \"b\"]\n[ECO \"C40\"]\n\n1. e4 e5 2. Nf3 1-0",
                "[Event \"a\"]\n[Site \"s\"]\n[Event \"a\"]\n[Site \"s\"]\n\n1. e4 e5 2. Nf3 1-0",
                "[Event \"a\"]\n\n[Result \"*\"]\n\n[result \"1-0\"]\n\n1. e4 e5 2. Nf3",
                "[Event Club night]\n[Site \"s\"]\n\n1. e4 e5 2. Nf3 1-0"
            })
    void oneGameStaysOneGame(String text) throws IOException {
        String game = "[e2e4, e7e5, g1f3] 1-0";
        assertThat(read(text + "\n\n" + text)).containsExactly(game, game);
        assertThat(read(text.replace("\n", "\r\n") + "\r\n\r\n" + TAGS + "1. d4 *"))
                .containsExactly(game, "[d2d4] *");
    }

    @Test
    void aLatinNoBreakSpaceIsASpaceAndASpaceDoesNotTurnAKnightIntoAPawn() throws IOException {
        byte[] latin = "1.\u00A0e4\u00A0e5 \u00BD-\u00BD".getBytes(ISO_8859_1);
        assertThat(PgnGame.parse(latin, 0, latin.length, ISO_8859_1).game())
                .hasToString(first("e4 e5 1/2").game().toString());
        assertThat(read(TAGS + "1. N f3 *").get(0)).contains("'N' is not a move");
    }

    @Test
    void gamesOnALineEachNeedNoResultsAndGamesOfTagsAloneNoBlankLines() throws IOException {
        assertThat(read("1. e4\n1.d4 d5 2.c4\r\n 1. Nf3 {a}\n1 c4 e5\n1. e2-e4"))
                .containsExactly("[e2e4] *", "[d2d4, d7d5, c2c4] *", "[g1f3] *", "[c2c4, e7e5] *", "[e2e4] *");
        assertThat(read("[event \"e\"]\n[white \"a\"]\n[event \"e\"]\n[white \"b\"]\n"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<>", "--", "Z0", "@@@@"})
    void theNullMoveHasSeveralSpellings(String pass) throws IOException {
        assertThat(read(TAGS + "1." + pass + " e5 2. e4 " + pass + " *")).containsExactly("[0000, e7e5, e2e4, 0000] *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[fen \"F\"]",
                "[Fen\n  \"F\"]",
                "[FEN \"F\"\n]",
                "[\nFEN \"F\"]",
                "[FEN \"\u200BF\"]",
                "[FEN \"8/8\"]\n[FEN \"F\"]"
            })
    void theStartIsFoundHoweverItsTagIsWritten(String tag) throws IOException {
        for (String fen : List.of(ODDS, ODDS.replace(" w ", "\r\nw "))) {
            PgnGame game = first(tag.replace("F\"", fen + "\"") + "\n[Event \"e\"]\n\n1. e4 *");
            assertThat(game.game().startPosition()).hasToString(ODDS);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[FEN F]\n[Event \"e\"]\n\n",
                "[fen 'F']\n\n",
                "Notes\n[FEN \u201CF\u201D]\n\n[Event \"e\"]\n",
                "[Event e]\n[FEN F]\n"
            })
    void aMalformedStartIsNeverPassedOver(String tags) throws IOException {
        List<String> games = read("1. d4 *\n\n" + tags.replace("F]", ODDS + "]") + "1. e4 *");
        assertThat(games).hasSize(2);
        assertThat(games.get(1)).contains("malformed");
    }

    @Test
    void tagsAreFoundInAnyCaseAndOverTwoLinesAndAreWrittenOnce() throws IOException {
        PgnGame game = first("[event \"Club\n  night\"]\n[WHITE \"a\"]\n[result \"0-1\"]\n\n1. e4");
        assertThat(game.tag("Event")).contains("Club night");
        assertThat(game.game().result()).isEqualTo(Result.BLACK_WINS);
        assertThat(game.toString())
                .contains("[Event \"Club night\"]", "[White \"a\"]")
                .doesNotContain("WHITE", "result");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wild/0",
                "wild/2",
                "Wild/8a",
                "Standard Chess",
                "Blitz",
                "From Position",
                "Odds Chess",
                "No Castle",
                "UltraBullet",
                "Live Chess",
                "Western"
            })
    void variantsWithTheOrdinaryRulesAreChess(String variant) throws IOException {
        assertThat(read("[variant \"" + variant + "\"]\n[FEN \"" + ODDS + "\"]\n1. e4 *"))
                .containsExactly("[e2e4] *");
    }

    @Test
    void otherRulesAreStillRefused() throws IOException {
        assertThat(read("[variant \"Atomic\"]\n1. e4 *").get(0)).contains("Atomic is not chess");
        assertThat(read("[Variant \"wild/17\"]\n1. e4 *").get(0)).contains("is not chess");
        assertThat(read("[Variant \"wild/1\"]\n[FEN \"r2k3r/8/8/8/8/8/8/R2K3R w KQkq - 0 1\"]\n1. O-O *")
                        .get(0))
                .contains("illegal move O-O");
    }

    @ParameterizedTest
    @CsvSource({"' {c}//', 1", "'/{c}//', 1", "'/{c}/', 1", "'/;c//', 1", "'//{c}//', 1", "'//{c}/', 2", "'//;c//', 2"})
    void aCommentBetweenGamesGoesWithTheNearerOne(String between, int owner) throws IOException {
        String text = TAGS + "1. e4 1-0" + between.replace('/', '\n') + TAGS + "1. d4 *";
        var reader = new PgnReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        var owners = new ArrayList<Long>();
        while (reader.next()) {
            if (reader.game().isAnnotated()) {
                owners.add(reader.number());
            }
        }
        assertThat(owners).containsExactly((long) owner);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. e4 (1. d4 d5 2. Ke3) (1. c4) *    | the rest of a variation is left out: illegal move Ke3 at move 2",
                "[Result \"1-0\"] 1. e4 0-1           | the result 0-1 after the moves overrules the Result tag's 1-0",
                "1. e4 e5 2. d4 {[%clk -0:00:01]} *   | the clock at move 2 is left out: it must be h:mm:ss, from 0 to 100000 hours",
                "1. e4 {[%clk 100001:00:00]} *        | the clock at move 1 is left out: it must be h:mm:ss, from 0 to 100000 hours",
                "1. e4 {[%clk 0:00:01.2345]} *        | the clock at move 1 is cut to whole milliseconds",
                "[White \"a\"] [white \"b\"] 1. e4 *  | the tag white has two values, and the later one counts",
                "[Site \"s\"]/[Round 1]/1. e4 *       | the malformed tag Round is left out",
                "1. e4 e5 1. d4 d5                    | the move numbers start again at move 2, and it is read as one game",
                "1. e4 1. e5 2. d4 (2. f4) 1... d5 *  |",
                "1. e4 1-0 e5                         | moves after the result are left out",
                "[Result \"1-0\"] 1. e4 (D) {[%clk 0:00:01.2000]} * |"
            })
    void whatIsLeftOutOrOverruledIsSaid(String text, String warning) throws IOException {
        assertThat(first(text.replace('/', '\n')).warnings().stream().map(Object::toString))
                .containsExactlyElementsOf(warning == null ? List.of() : List.of(warning));
    }

    @Test
    void aCutVariationKeepsOnlyItsOwnCommentsAndEachCutIsSaid() throws IOException {
        PgnGame game = first("1. e4 (1. d4 {a} d5 2. Ke3 $2 {b}) ({c} 1. Ke2 {d}) ({only words}) *");
        assertThat(game.moves().get(0).comments()).containsExactly("only words");
        assertThat(game.moves().get(0).variations()).singleElement().satisfies(line -> {
            assertThat(line.get(0).comments()).containsExactly("a");
            assertThat(line.get(1).isAnnotated()).isFalse();
        });
        assertThat(game.warnings().toString()).contains("Ke3 at move 2", "Ke2 at move 1");
        assertThat(first("1. e4 " + "(Ke2) ".repeat(1000)).warnings())
                .hasSize(21)
                .last()
                .asString()
                .contains("980 more");
    }

    @Test
    void aGlyphWithoutANumberIsKept() throws IOException {
        PgnGame game = first("1. e4 \u2213\u2213 $1 e5 *");
        assertThat(game.moves().get(0).unknownGlyphs()).containsExactly("\u2213\u2213");
        assertThat(game.toString()).contains("1. e4 $1 { \u2213\u2213 } 1... e5");
    }

    @ParameterizedTest
    @ValueSource(strings = {" {The king pawn} ", "{a}\n{b}", " ; a\n", "\n"})
    void aGameWithoutTagsMayHaveACommentAfterItsFirstNumber(String between) throws IOException {
        String game = "1." + between + "e4 e5 *\n";
        assertThat(read(game + "Notes\n" + game + game))
                .containsExactly("[e2e4, e7e5] *", "[e2e4, e7e5] *", "[e2e4, e7e5] *");
    }

    @Test
    void aMistypedFirstMoveIsAFaultAndANumberedListIsNoGame() throws IOException {
        for (String game : List.of("1. e9 e5", "1. e9 *", "1. Nf e5 2. d4 d5", "1. {a} j4 e5 1-0")) {
            assertThat(read(game)).singleElement().asString().contains("is not a move");
        }
        assertThat(read("1. Play e4 first\n1. B12 Caro-Kann\n1. U12\n1. {see} below\n"))
                .isEmpty();
    }

    @Test
    void aStoredGameStaysOneWhereOnlyAnUnusualStartWouldPartIt() throws IOException {
        byte[] text = "1. e4 1-0 1. {a} d4 *".getBytes(UTF_8);
        assertThat(PgnGame.parse(text, 0, text.length, UTF_8).game().plies()).isEqualTo(1);
    }

    @Test
    void aFaultGivesItsMoveNumberAndItsOffset() throws IOException {
        String text = "1. d4 *\nNotes\n1. e4 e5 2. Nf3 Ke6 *";
        var reader = new PgnReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        assertThat(reader.next() && reader.next()).isTrue();
        assertThat(reader.offset()).isEqualTo(text.indexOf("1. e4"));
        PgnException fault = catchThrowableOfType(PgnException.class, reader::game);
        assertThat(fault).hasMessage("game 2, line 3: illegal move Ke6 at move 2");
        assertThat(fault.offset()).isEqualTo(text.indexOf("Ke6"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 e5\n1. d4 d5",
                "1. e4 {cut[Event \"e\"]\n1. d4 {a} *",
                "1. Nf3 1 - 0\n1. d4 *",
                "1. e5\n1. d4",
                "[event \"a\"]\n[site \"a\"]\n[event \"b\"]\n[site \"b\"]\n*"
            })
    void aStoredPieceThatHoldsTwoGamesIsUnreadable(String piece) {
        byte[] text = piece.getBytes(UTF_8);
        assertThatThrownBy(() -> PgnGame.parse(text, 0, text.length, UTF_8))
                .hasMessageContaining("unpacking and packing again recounts it");
    }
}
