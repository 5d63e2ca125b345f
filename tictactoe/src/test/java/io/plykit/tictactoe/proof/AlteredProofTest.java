package io.plykit.tictactoe.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each change is sealed with a right checksum, so it is the checker's reasoning that must refuse it. */
class AlteredProofTest {
    private static final int HEADING_LINES = 2;

    private static ProofText draw;
    private static ProofText win;

    @BeforeAll
    static void prove() throws IOException {
        draw = ProofText.of(Board.empty(new Shape(5, 4, 4)));
        win = ProofText.of(Board.empty(new Shape(4, 3, 3)));
    }

    @Test
    void aDroppedReplyIsRefused() throws IOException {
        refusedAtItsStep(draw, ".* replies .*", "; [^;>]*(?=(; \\d+>\\d+)*$)", "", "reply to a move|stand-in");
        refusedAtItsStep(
                ProofText.of(Board.empty(Shape.square(3))), ".* holds X 5 .*", " 4:\\d", "", "after a move on cell 4");
    }

    @Test
    void aBrokenPairingIsRefused() {
        refusedAtItsStep(draw, ".* \\d+,\\d+ \\d+,\\d+.*", " (\\d+),(\\d+) \\d+,", " $1,$2 $1,", "shares a cell");
        refusedAtItsStep(draw, ".* \\d+,\\d+.*", " (\\d+),\\d+", " $1,$1", "not a pair of different cells");
    }

    @Test
    void aCycleIsRefused() {
        refusedAtItsStep(draw, ".* replies .*", "^(\\d+) replies (\\d+)", "$1 replies $2 #$1", "not an earlier step");
        ProofText ring =
                ProofText.of("plykit proof 1", "board 3,3,3 ---------", "1 mirror 1 #2", "2 mirror 1 #1", "value D");
        assertThatThrownBy(ring::check).hasMessage("step 1 fails: '#2' is not an earlier step that gives a defence");
    }

    @Test
    void aWinCannotLeanOnALaterStep() {
        var steps =
                new ArrayList<>(win.lines().subList(HEADING_LINES, win.lines().size() - 1));
        Collections.reverse(steps);
        ProofText reversed = win;
        for (int i = 0; i < steps.size(); i++) {
            reversed = reversed.with(HEADING_LINES + i, steps.get(i).replaceFirst("\\d+", String.valueOf(i + 1)));
        }
        assertThatThrownBy(reversed::check).isInstanceOf(ProofException.class).hasMessageContaining("no win is shown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"D", "O", "O 4", "X 3", "X 5", "X 0", "X -1", "Y", "D 4"})
    void aChangedValueIsRefused(String value) {
        assertThatThrownBy(win.withValue(value)::check).hasMessageStartingWith("the last step, the value, fails");
        assertThatThrownBy(draw.withValue(value.equals("D") ? "X" : value)::check)
                .hasMessageContaining("the value, fails");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "blocked X 5 --------- 0,1 3,4 6,7|does not block the line",
                "blocked X 1 XX-OO---- 0,2|needs a cell of the attacker",
                "blocked X 2 X-O------ 3,6|does not block the line [0, 4, 8]",
                "weights 0,1,2 3,4,5 6,7,8 0,3,6 1,4,7 2,5,8 0,4,8 2,4,6|sum to one",
                "weights 0,1 0,2|a move brings the weights to one",
                "replies 4 0,1; 4 2,5|no reply to a move on cell 4",
                "replies 4 0,1; 0 4,5; 4>0; 0>4|no option answers the stand-in",
                "mirror 8 0,1|not a symmetry",
                "wins X 2 X---O---- 1 |no win is shown after the reply on cell 2",
                "wins X 2 X-XOO---- 6|completes a line first",
                "wins X 1 X-O-O---X 6|no win is shown",
                "wins X 3 X-O------ 2|which is taken",
                "wins X 1 XXXOO---- 5|game is over",
                "holds X 3 XX-OO---- 2:5|completes a line at once",
                "holds X 2 X-O------ 3:6|no reply that holds"
            })
    void aFalseStepIsRefusedForItsReason(String step, String reason) {
        ProofText text = ProofText.of("plykit proof 1", "board 3,3,3 ---------", "1 " + step, "value D");
        assertThatThrownBy(text::check).hasMessageStartingWith("step 1 fails").hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4,4,3 XXX-OO-OO-O-XXX-|X|play went on after X had won",
                "4,4,3 OOO-XX-XX-XXOOO-|O|play went on after O had won",
                "1,11,3 XXXXXXOO-OO|X|X must have as many marks",
                "2,7,3 XXXXXX-OO-OO-O|X|play went on after X had won",
                "3,3,3 XXXOOO---|O|play went on after X had won",
                "\u0663,3,3 XXXOO----|X|is not a number of rows",
                "3,\uff13,3 XXXOO----|X|is not a number of columns",
                "3,3,\u0969 XXXOO----|X|is not a length of line",
                "+3,3,3 XXXOO----|X|is not a number of rows",
                "4294967299,3,3 XXXOO----|X|is not a number of rows"
            })
    void aBoardThatCannotAriseOrAShapeInOtherDigitsIsRefused(String board, String value, String reason) {
        assertThatThrownBy(ProofText.of("plykit proof 1", "board " + board, "value " + value)::check)
                .hasMessageStartingWith("the heading fails")
                .hasMessageContaining(reason);
    }

    @Test
    void linesThatOneMoveCompletedTogetherCanArise() throws IOException {
        assertThat(ProofText.of("plykit proof 1", "board 3,3,3 XXXXOOXOO", "value X 0")
                        .check()
                        .value())
                .isEqualTo('X');
    }

    @Test
    void digitsOfOtherScriptsAreRefusedInStepsAndValuesToo() {
        assertThatThrownBy(win.withValue("X \u0664")::check).hasMessageContaining("is not a number of moves");
        refusedAtItsStep(draw, ".* \\d+,\\d+.*", " (\\d+),\\d+", " $1,\u0664", "not a cell");
    }

    /** On 1,4,3 the lines are 0,1,2 and 1,2,3. Cell 2 can stand in for cell 1, but cell 3 cannot. */
    @Test
    void aStandInMustLieInEveryLineOfTheMoveThatItStandsFor() throws IOException {
        ProofText text = ProofText.of(
                "plykit proof 1", "board 1,4,3 ----", "1 replies 1; 1>2", "2 blocked X 4 ---- #1", "value D");
        assertThat(text.check().value()).isEqualTo('D');
        assertThatThrownBy(text.with(2, "1 replies 1; 1>3")::check)
                .hasMessage("step 2 fails: its defence does not block the line [0, 1, 2]");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() throws IOException {
        String text =
                ProofText.written(new Solver(), Board.empty(Shape.square(3))).strip();
        for (int at = 0; at < text.length(); at++) {
            String cut = text.substring(0, at);
            String changed = cut + (char) (text.charAt(at) ^ 1) + text.substring(at + 1);
            assertThatThrownBy(() -> ProofText.check(cut)).isInstanceOf(ProofException.class);
            assertThatThrownBy(() -> ProofText.check(changed)).isInstanceOf(ProofException.class);
        }
        assertThatThrownBy(() -> ProofText.check(text + "\n" + text)).hasMessageContaining("more text follows");
    }

    @Test
    void anEndlessLineIsRefused() {
        InputStream zeros = new InputStream() {
            @Override
            public int read() {
                return 0;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 0);
                return length;
            }
        };
        assertThatThrownBy(() -> Proof.check(zeros))
                .hasMessage("the heading fails: its line is longer than a mebibyte");
    }

    @Test
    void aMessageQuotesNoControlCharacter() {
        ProofText text = ProofText.of("plykit proof 1", "board 3,3,3 ---------", "1 \033[2J 4", "value D");
        assertThatThrownBy(text::check).hasMessage("step 1 fails: '?[2J' is not a kind of step");
    }

    /** Makes a change in each step that fits, one at a time. */
    private static void refusedAtItsStep(ProofText text, String steps, String part, String replacement, String reason) {
        int changed = 0;
        for (int index = HEADING_LINES; index < text.lines().size(); index++) {
            String line = text.lines().get(index);
            if (line.matches(steps) && !line.replaceFirst(part, replacement).equals(line)) {
                assertThatThrownBy(text.with(index, line.replaceFirst(part, replacement))::check)
                        .as(line)
                        .isInstanceOf(ProofException.class)
                        .hasMessageMatching("step " + (index + 1 - HEADING_LINES) + " fails: .*(" + reason + ").*");
                changed++;
            }
        }
        assertThat(changed).isPositive();
    }
}
