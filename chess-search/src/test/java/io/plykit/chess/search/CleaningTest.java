package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.pgn.PgnGame;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleaningTest {
    private static final Cleaning NONE = Cleaning.none();
    private static final String ODDS = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";

    /** In these tests a tilde stands for a line end. */
    private static String clean(Cleaning cleaning, String pgn) {
        byte[] cleaned = cleaning.apply(pgn.replace('~', '\n').getBytes(UTF_8)).orElseThrow();
        assertThat(cleaning.apply(cleaned).orElseThrow()).as("cleaned twice").isEqualTo(cleaned);
        return new String(cleaned, UTF_8).replace('\n', '~');
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "comments   | {a}~[Site \"s\"]~~{b} 1.e4 {c} 1... e5 {d}{e}~2. d4 ;f~2... d5 * {g} | [Site \"s\"]~~1.e4 e5~2. d4 d5 *",
                "comments   | 1. e4{a}e5 ({b} 1... c5 {c}) ( {d} ) 2. d4 (2. f4) 2... d5 * | 1. e4 e5 (1... c5) 2. d4 (2. f4) 2... d5 *",
                "variations | 1. e4 (1. d4 {a} (1. c4) Ke7) 1... e5 {b} (1... c5)~2. d4 * | 1. e4 e5 {b}~2. d4 *",
                "glyphs     | 1. e4!? $14 e5 (1... c5! 2. Ke3?) 2. Qh5 +- {a!} * | 1. e4 e5 (1... c5 2. Ke3) 2. Qh5 {a!} *",
                "clocks     | 1. e4 { [%eval 0.2] [%clk 0:01:00] } 1... e5 { [%emt 0:00:01] } 2. d4 * | 1. e4 { [%eval 0.2] } 1... e5 2. d4 *",
                "evals      | 1. e4 {Best [%eval 31,20] by test [%cal Ge2e4]} e5 {+0.41/18 1.2s} 2. d4 {book} * | 1. e4 {Best by test [%cal Ge2e4]} e5 2. d4 *",
                "'evals, clocks' | 1. e4 {d=9, mt=53, wv=0.43,} e5 {+0.41/18 1.2s, a blunder} 2. d4 {6.5/9 in the book} * | 1. e4 e5 {a blunder} 2. d4 {6.5/9 in the book} *"
            })
    void strippingChangesNoOtherByte(String kinds, String pgn, String expected) {
        assertThat(clean(NONE.withStripped(kinds), pgn)).isEqualTo(expected);
        assertThat(clean(NONE.withStripped(kinds), pgn.replace("~", "\r~"))).isEqualTo(expected.replace("~", "\r~"));
    }

    @Test
    void theTagsThatTheStartNeedsAreKept() {
        String start = "[SetUp \"1\"]~[FEN \"" + ODDS + "\"]~";
        assertThat(clean(
                        NONE.withKeptTags("seven,eco"),
                        "[Link \"l\"]~[White \"w\"]~[Variant \"Standard\"]~" + start
                                + "[ECO \"A00\"]~[X \"\"]~~1. e4 *"))
                .isEqualTo("[White \"w\"]~" + start + "[ECO \"A00\"]~~1. e4 *");
        assertThat(clean(NONE.withKeptTags("White"), "[Site \"s\"]~[Variant \"Chess960\"]~~1. e4 *"))
                .isEqualTo("[Variant \"Chess960\"]~~1. e4 *");
        assertThat(clean(NONE.withKeptTags("White"), "[Result \"1-0\"]~")).isEqualTo("1-0~~");
    }

    @Test
    void everyLineIsCutAndTheResultStays() {
        String pgn = "[PlyCount \"5\"]~~1. e4 (1. d4 d5 {a} 2. c4 (2. Nf3) e6) e5 $1 2. Nf3 {b} Nc6 3. Bb5 1-0 {c}~";
        assertThat(clean(NONE.withMaxPlies(2), pgn)).isEqualTo("[PlyCount \"2\"]~~1. e4 (1. d4 d5 {a}) e5 $1 1-0~");
        assertThat(clean(NONE.withMaxPlies(1).tidy(), pgn)).endsWith("[PlyCount \"1\"]~~1. e4 ( 1. d4 ) 1-0~~");
        assertThat(clean(NONE.withMaxPlies(5), pgn)).isEqualTo(pgn);
    }

    @Test
    void anOpeningIsAddedOnlyWhereItIsMissing() {
        String tags = "[ECO \"B20\"]~[Opening \"Sicilian Defense\"]~";
        assertThat(clean(NONE.withOpening(), "1. e4 c5 *")).isEqualTo(tags + "1. e4 c5 *");
        assertThat(clean(NONE.withOpening(), "[Site \"s\"]~[ECO \"?\"]~~1. e4 c5 *"))
                .isEqualTo("[Site \"s\"]~" + tags + "~1. e4 c5 *");
        assertThat(clean(
                        NONE.withOpening().withKeptTags("seven").withMaxPlies(1).tidy(), "[Opening \"Mine\"]~1. e4 c5"))
                .endsWith("[ECO \"B20\"]~[Opening \"Mine\"]~~1. e4 *~~");
    }

    @Test
    void tidyingWritesTheExportFormat() {
        String pgn = "\uFEFF; first~[result \"1 - 0\"] [Round 1]~[WhiteElo \"1\"][ECO \"C\"]~[white \"a \"b\"\"]~"
                + "e2-e4 {a {b}} ! (1.d4 d5 2. Ke3 {c}) e5 2.Bc4 N Nc6 3.Qh5 Nf6?? 4.Qf7 \u2213\u2213";
        assertThat(clean(NONE.tidy(), pgn).replace('~', '\n')).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "a \\"b\\""]
                [Black "?"]
                [Result "1-0"]
                [ECO "C"]
                [WhiteElo "1"]

                { first } 1. e4 $1 { a (b) } ( 1. d4 d5 { 2. Ke3 c } ) 1... e5 2. Bc4 Nc6
                3. Qh5 Nf6 $4 4. Qxf7# { \u2213\u2213 } 1-0

                """);
    }

    @ParameterizedTest
    @CsvSource({
        "Date, 2024-03-09, 2024.03.09",
        "Date, 23.03.2024, 2024.03.23",
        "Date, 1999, 1999.??.??",
        "Date, ?, ????.??.??",
        "Date, 03.04.2024, 03.04.2024",
        "Variant, Regular, Standard",
        "Variant, From Position, From Position",
        "Variant, wild/2, wild/2"
    })
    void tidyingRespellsADateOrAVariantWhereThatIsCertain(String tag, String written, String expected) {
        assertThat(clean(NONE.tidy(), "[" + tag + " \"" + written + "\"]~1. e4 *"))
                .contains("[" + tag + " \"" + expected + "\"]");
    }

    @Test
    void textKeepsItsEncoding() {
        byte[] latin = "[White \"R\u00E9ti\"]\n1. Nf3 {\u00E0 la [%clk 0:01:00]} *".getBytes(ISO_8859_1);
        assertThat(new String(NONE.withStripped("clocks").tidy().apply(latin).orElseThrow(), ISO_8859_1))
                .contains("R\u00E9ti", "{ \u00E0 la }");
    }

    @Test
    void anUnreadableGameAndAnUnknownNameAreRefused() {
        assertThat(NONE.tidy().apply("1. e4 e4 *".getBytes(UTF_8))).isEmpty();
        assertThat(NONE.tidy().apply(("1. e4 " + "{}".repeat(5 << 20)).getBytes(UTF_8)))
                .isEmpty();
        assertThatThrownBy(() -> NONE.withStripped("comments,nags")).hasMessageContaining("'nags' is none of");
        assertThatThrownBy(() -> NONE.withKeptTags("White Black")).hasMessageContaining("no tag's name");
        assertThatThrownBy(() -> NONE.withMaxPlies(-1)).isInstanceOf(IllegalArgumentException.class);
    }

    /** Seeded annotations, tidy or not, between the moves of one game. */
    @Test
    void noCleaningChangesTheMainLineOrHasMoreToDoASecondTime() throws IOException {
        String[] moves = "1. e4|e5|2.Nf3|2... Nc6|3. Bb5|a6|4. O-O|4...Nf6".split("\\|");
        String[] notes =
                (" | |\n|\r\n|{a}|{}|{ [%clk 0:01:00] }|{a\n\nb [%eval 1.5]c}|{book}|;a\n|;[%clk 1]\n|$1 |!? | +- | \u2213\u2213 "
                                + "|(--)|( {a} )|( -- {b} -- (--) $2 -- )|($3 {a} --)|((--) --)|(Zz9 {a} $1 (--))|(-- Zz9 ;a\n)|()| N "
                                + "|{" + "[long words % ".repeat(9) + "}")
                        .split("\\|");
        List<String> kinds = List.of("comments", "variations", "glyphs", "clocks", "evals");
        var random = new Random(1);
        for (int round = 0; round < Integer.getInteger("rounds", 3000); round++) {
            var pgn = new StringBuilder("[Event \"e\"]\n[ECO \"C65\"]\n\n");
            for (String move : moves) {
                for (int left = random.nextInt(4); left > 0; left--) {
                    pgn.append(notes[random.nextInt(notes.length)]);
                }
                pgn.append(pgn.charAt(pgn.length() - 1) == '}' ? "" : " ").append(move);
            }
            Cleaning cleaning = random.nextBoolean() ? NONE.tidy() : NONE;
            for (String kind : kinds) {
                cleaning = random.nextInt(3) == 0 ? cleaning.withStripped(kind) : cleaning;
            }
            int plies = Math.min(random.nextInt(16), moves.length);
            byte[] text = (pgn + " 1-0\n").getBytes(UTF_8);
            byte[] once = cleaning.withMaxPlies(plies).apply(text).orElseThrow();
            String shown = pgn + "\n" + cleaning.rules + plies;
            assertThat(cleaning.withMaxPlies(plies).apply(once).map(twice -> new String(twice, UTF_8)))
                    .as(shown)
                    .contains(new String(once, UTF_8));
            assertThat(PgnGame.parse(once, 0, once.length, UTF_8).game().moves())
                    .as(shown)
                    .isEqualTo(PgnGame.parse(text, 0, text.length, UTF_8)
                            .game()
                            .moves()
                            .subList(0, plies));
        }
    }
}
