package io.plykit.chess.pgn.comments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentReaderTest {
    private static CommentReader read(String comment) {
        byte[] text = ("{" + comment + "}").getBytes(UTF_8);
        return new CommentReader().read(text, 0, text.length);
    }

    private static String shown(int evaluation) {
        return evaluation == Evaluations.NONE
                ? "-"
                : (Evaluations.isMate(evaluation) ? "M" : "") + Evaluations.amount(evaluation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [%eval -0.32]                                   | -32 | -1 | -1      | -1
            [%eval 3]                                       | 300 | -1 | -1      | -1
            [%eval 31,20] [%emt 0:01:04]                    | 31  | 20 | -1      | 64000
            [%eval -18 , 22]                                | -18 | 22 | -1      | -1
            [%eval 31.0,20]                                 | 3100| 20 | -1      | -1
            [%eval 0.21/16]                                 | 21  | 16 | -1      | -1
            [%eval -M1]                                     | M-1 | -1 | -1      | -1
            [%eval #-3,12]                                  | M-3 | 12 | -1      | -1
            [%eval -29997,9]                                | M-2 | 9  | -1      | -1
            [%eval x] [%eval .5]                            | 50  | -1 | -1      | -1
            [%clkc 5875]                                    | -   | -1 | 58750   | -1
            Time trouble [%clk 0:00:09,5]                   | -   | -1 | 9500    | -1
            [%emt 1.234]                                    | -   | -1 | -1      | 1234
            -0.33/17 0.80s                                  | 33  | 17 | -1      | 800
            0.00/45 1.1s, Draw by 3-fold repetition         | 0   | 45 | -1      | 1100
            +0.41/18 1.2s, tl=58.8s, n=9 [%eval 9.0]        | -41 | 18 | 58800   | 1200
            +M7/30 0s                                       | M-4 | 30 | -1      | 0
            -M6/30 0.1s                                     | M3  | 30 | -1      | 100
            -M3/20                                          | M3  | 20 | -1      | -1
            0.012s                                          | -   | -1 | -1      | 12
            (Rc7-c5) +0.68/13 4                             | -68 | 13 | -1      | 4000
            (g7g8) -M2/28 0 50 moves rule                   | M2  | 28 | -1      | 0
            d=44, sd=52, mt=39550, tl=1763450, wv=0.67,     | 67  | 44 | 1763450 | 39550
            d=9, pv=Qh1 a8=Q, mt=00:01:23, wv=-M5, R50=49,  | M-3 | 9  | -1      | 83000
            6.5/9 won the event                             | -   | -1 | -1      | -1
            1/2                                             | -   | -1 | -1      | -1
            1970s                                           | -   | -1 | -1      | -1
            d=4 is a typo, e8=Q wins                        | -   | -1 | -1      | -1
            """)
    void readsWhatProgramsWriteAfterBlacksMove(String comment, String evaluation, int depth, long clock, long spent) {
        CommentReader reader = read(comment);
        assertThat(shown(reader.evaluation(false))).isEqualTo(evaluation);
        assertThat(reader.depth()).isEqualTo(depth);
        assertThat(reader.clock()).isEqualTo(clock);
        assertThat(reader.spent()).isEqualTo(spent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [%eval 0.1] Best [sic] [%cal Ge2e4] [%clk 0:01] | EVALUATION;PROSE Best [sic];OTHER_COMMAND;CLOCK
            +0.41/18 1.2s, White errs                       | ENGINE_NOTE;PROSE White errs
            +0.41/18 1.2s, White wins by adjudication: TB   | ENGINE_NOTE
            book, mb=+0+0+0+0+0,                            | ENGINE_NOTE
            book moves end here                             | PROSE book moves end here
            (see game 3) e8=Q wins                          | PROSE (see game 3) e8=Q wins
            [%clk 0:01 is never closed                      | PROSE [%clk 0:01 is never closed
            """)
    void tellsProseFromNotes(String comment, String expected) {
        CommentReader reader = read(comment);
        var parts = new StringJoiner(";");
        for (int part = 0; part < reader.parts(); part++) {
            String text = comment.substring(reader.start(part) - 1, reader.end(part) - 1);
            parts.add(reader.kind(part) + (reader.kind(part) == CommentReader.Part.PROSE ? " " + text : ""));
        }
        assertThat(parts).hasToString(expected);
        assertThat(reader.hasProse()).isEqualTo(expected.contains("PROSE"));
    }

    @Test
    void thePartsOfAnyCommentHoldAllItsText() {
        String[] pieces = "[%|[|]|clk |eval |evp |emt |0|12|.|,|/| |-|M|#|(|)|s|wv=|tl=|book|:|x".split("\\|");
        var random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            var comment = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.length).forEach(piece -> comment.append(pieces[piece]));
            CommentReader reader = read(comment.toString());
            var joined = new StringBuilder();
            for (int part = 0; part < reader.parts(); part++) {
                joined.append(comment, reader.start(part) - 1, reader.end(part) - 1);
            }
            assertThat(joined.toString().replace(" ", ""))
                    .isEqualTo(comment.toString().replace(" ", ""));
        }
    }

    @Test
    void aProfileFillsThePliesThatHaveNoEvaluationOfTheirOwn() {
        var builder = new MoveNotesBuilder();
        builder.begin(true);
        byte[] profile = "{[%evp 0,5,20,31,28,32767,\n-29997,-30000]}".getBytes(UTF_8);
        byte[] own = "{[%eval 0.5]}".getBytes(UTF_8);
        builder.add(0, profile, 0, profile.length);
        builder.add(2, own, 0, own.length);
        assertThat(Arrays.stream(builder.build(5).evaluations()).mapToObj(CommentReaderTest::shown))
                .containsExactly("31", "50", "-", "M-2", "-");
    }
}
