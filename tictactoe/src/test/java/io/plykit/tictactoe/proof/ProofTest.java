package io.plykit.tictactoe.proof;

import static io.plykit.tictactoe.proof.ProofText.AMPLE;
import static io.plykit.tictactoe.solver.Minimax.ROUNDS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Coverage;
import io.plykit.tictactoe.solver.Minimax;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the solver writes is accepted, and what is accepted is true. */
class ProofTest {
    private final Random random = new Random(17);

    @ParameterizedTest
    @CsvSource({
        "4,3,3,X4",
        "4,4,3,X3",
        "4,4,4,D",
        "5,4,4,D",
        "5,5,4,D",
        "6,4,4,D",
        "6,6,5,D",
        "6,5,4,X6",
        "6,6,4,X6",
        "8,8,4,X6",
        "7,6,5,D",
        "7,7,5,D",
        "9,9,6,D",
        "11,11,9,D",
        "16,8,3,X3"
    })
    void everyEmptyBoardOfTheManualIsProvedAndChecked(int rows, int cols, int k, String verdict) throws IOException {
        Board board = Board.empty(new Shape(rows, cols, k));
        Proof proof = ProofText.check(ProofText.written(new Solver().withThreads(2), board));
        assertThat(ProofText.verdict(proof)).isEqualTo(verdict);
        assertThat(proof.shape()).isEqualTo(rows + "," + cols + "," + k);
        assertThat(proof.board()).isEqualTo("-".repeat(rows * cols));
    }

    @Test
    void everyThreeByThreeBoardIsProvedAndChecked() throws IOException {
        var boards = new LinkedHashSet<Board>();
        addReachable(Board.empty(Shape.square(3)), boards);
        assertThat(boards).hasSize(5478);
        var minimax = new Minimax(Shape.square(3));
        var solver = new Solver();
        for (Board board : boards) {
            String verdict = ProofText.verdict(ProofText.check(ProofText.written(solver, board)));
            assertEquals(minimax.verdict(board).toString(), verdict, board::toString);
        }
    }

    private static void addReachable(Board board, Set<Board> boards) {
        if (boards.add(board)) {
            board.legalMoves().forEach(move -> addReachable(board.play(move), boards));
        }
    }

    /** Each proof is also changed at random, again and again. A change that is accepted is kept for the next. */
    @ParameterizedTest
    @CsvSource({"3,3,3,9", "3,4,3,11", "2,6,3,11", "4,4,3,10", "4,4,4,10", "5,5,4,10", "6,6,5,9"})
    void whateverIsAcceptedAgreesWithMinimax(int rows, int cols, int k, int mostEmpty) throws IOException {
        var shape = new Shape(rows, cols, k);
        var minimax = new Minimax(shape);
        int accepted = 0;
        int refused = 0;
        for (int i = 0; i < 15 * ROUNDS; i++) {
            Board board = minimax.randomBoard(random, mostEmpty - random.nextInt(3));
            Board other = minimax.randomBoard(random, mostEmpty - 3);
            ProofText text = ProofText.of(board);
            assertEquals(minimax.verdict(board).toString(), ProofText.verdict(text.check()), board::toString);
            for (int j = 0; j < 100; j++) {
                ProofText changed = changed(text, board, other, j % 4);
                try {
                    Proof proof = changed.check();
                    assertThat(minimax.verdict(Board.parse(shape, proof.board()))
                                    .toString())
                            .as("%s", changed)
                            .matches(ProofText.verdict(proof) + (proof.moves().isPresent() ? "" : "\\d*"));
                    text = changed;
                    accepted++;
                } catch (ProofException e) {
                    refused++;
                }
            }
        }
        assertThat(accepted).isGreaterThan(20);
        assertThat(refused).isGreaterThan(500);
    }

    private ProofText changed(ProofText text, Board board, Board other, int kind) {
        String value = List.of("D", "X", "O", "X " + random.nextInt(6), "O " + random.nextInt(6))
                .get(random.nextInt(5));
        if (kind == 0) {
            return text.withValue(value);
        }
        if (kind == 1) {
            return text.with(1, "board " + board.shape() + " " + other).withValue(value);
        }
        if (kind == 2) {
            // Two cells change places on every board, so the steps still lead to the heading, but may be false.
            int one = random.nextInt(board.toString().length());
            int two = random.nextInt(board.toString().length());
            Pattern boards = Pattern.compile("[XO-]{" + board.toString().length() + "}");
            return new ProofText(text.lines().stream()
                    .map(line -> boards.matcher(line).replaceAll(found -> swapped(found.group(), one, two)))
                    .toList());
        }
        int line = 2 + random.nextInt(text.lines().size() - 2);
        return text.with(
                line,
                Pattern.compile("(?<=[ ,:>#])\\d+")
                        .matcher(text.lines().get(line))
                        .replaceAll(
                                found -> random.nextInt(6) == 0 ? String.valueOf(random.nextInt(12)) : found.group()));
    }

    private static String swapped(String board, int one, int two) {
        var cells = new StringBuilder(board);
        cells.setCharAt(one, board.charAt(two));
        cells.setCharAt(two, board.charAt(one));
        return cells.toString();
    }

    @Test
    void aProofThatAnEditorSavedStillChecks() throws IOException {
        String text = ProofText.written(new Solver(), Board.empty(Shape.square(3)));
        assertThat(ProofText.check("\ufeff" + text.replace("\n", " \r\n") + "\r\n")
                        .value())
                .isEqualTo('D');
        assertThat(ProofText.check(text.strip()).value()).isEqualTo('D');
    }

    @Test
    void withoutTimeThereIsNoProof() throws IOException {
        var solver = new Solver();
        var out = new ByteArrayOutputStream();
        Solution unknown = solver.solve(Board.empty(new Shape(9, 9, 5)), Duration.ZERO);
        assertThat(solver.prove(unknown, out, AMPLE)).isEqualTo(Coverage.NOTHING);
        Solution known = solver.solve(Board.empty(new Shape(5, 5, 4)), AMPLE);
        assertThat(solver.prove(known, out, Duration.ZERO)).isEqualTo(Coverage.NOTHING);
        assertThat(out.toString(UTF_8)).doesNotContain("value");
    }

    @Test
    void aProofMayCoverTheWinnerAlone() throws IOException {
        Proof proof =
                ProofText.of(Board.empty(new Shape(4, 4, 3))).withValue("X").check();
        assertThat(proof.value()).isEqualTo('X');
        assertThat(proof.moves()).isEmpty();
    }
}
