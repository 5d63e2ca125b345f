package io.plykit.cli.ttt;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.cli.Run;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TttCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "X-0------|X3|5",
                "x.o ... ...|X3|5",
                "--------X|D|8",
                "-------ox|X3|5",
                "---/-x-/---|D|8",
                "-X------- --timeout 5|D|8",
                "XXXOO----|X0|0",
                "--winner|D|9",
                "XX-OO-X-- --winner|O1|1",
                "--rows 4 --cols 3 --k 3|X4|7",
                "--size 4 --k 3|X3|5",
                "--size 9 --k 3 --threads 1|X3|5"
            })
    void solvePrintsTheVerdictAndBestPlay(String args, String verdict, int moves) {
        Run run = ttt("", "solve " + args);
        assertThat(run.out()).as(run.err()).matches(verdict + "\t(\\d,\\d ?){" + moves + "}\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void solveAnswersABadLineWithAnEmptyOneAndGoesOn() {
        Run run = ttt("\ufeffXX-OO----\r\nXXX------\r\nxx./oo./x..", "solve -");
        assertThat(run.out()).isEqualTo("X1\t0,2\n\nO1\t1,2\n");
        assertThat(run.err()).contains("line 2", "3 X and 0 O").hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void solvePassesBlankLinesThrough() {
        Run run = ttt("XXXOO----\n \n\n", "solve -");
        assertThat(run.out()).isEqualTo("X0\t\n\n\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void solveSaysUnknownWhenTimeRunsOut() {
        Run run = ttt("", "solve --size 8 --k 5 --timeout 0.05");
        assertThat(run.out()).startsWith("unknown\tX cannot force a win within ");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "solve X-O|1|has 9 cells",
                "solve --size 12|1|up to 128 cells",
                "solve - --proof p|2|takes one board",
                "solve --threads -1|2|cannot be negative",
                "check absent.proof|1|no such file",
                "solve --timeot 5|2|Unknown option",
                "solve --timeout 0|2|more than 0",
                "solve --rows 4|2|both --rows and --cols",
                "play --size 1|2|from 2 to 1000000000",
                "play --k 4|2|k must be from 2 to 3",
                "count --size 5|1|too large to count"
            })
    void refusalsNameTheCause(String args, int status, String cause) {
        Run run = ttt("", args);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void aLongSearchShowsProgressOnlyOnATerminal() {
        Object[] args = "ttt solve --size 9 --k 5 --timeout 2".split(" ");
        assertThat(Run.with(new byte[0], Map.of("PLYKIT_PROGRESS", "1"), args).err())
                .containsPattern("solving, \\d+ s, [\\d,]+ nodes: X cannot force a win within")
                .endsWith("  \r");
        assertThat(Run.plykit(args).err()).isEmpty();
    }

    @Test
    void endgamesAreCsv() {
        assertThat(ttt("", "endgames").out().lines())
                .hasSize(1 + 255_168)
                .startsWith("MOVES,BOARD,WINNER")
                .contains("3175968,O-X-OOXXX,X");
    }

    @Test
    void countPrintsTextOrJson() {
        assertThat(ttt("", "count").out()).isEqualTo("positions: 5478\npositionsUpToSymmetry: 765\ngames: 255168\n");
        assertThat(ttt("", "count --rows 3 --cols 3 --k 3 --json").out())
                .isEqualTo("{\"positions\":5478,\"positionsUpToSymmetry\":765,\"games\":255168}\n");
    }

    @Test
    void playAsksAgainAfterABadMove() {
        Run run = ttt("0 0\n0 0\n3 0\nhello\n99999999999 1\n0,2\n(1, 1)\n1\t0\n2 2\n", "play --computer none");
        assertThat(run.err())
                .containsSubsequence("occupied", "outside", "not a move", "outside")
                .hasLineCount(4);
        assertThat(run.out()).endsWith("  0 1 2\n0 X . O\n1 O X .\n2 . . X\n\nX wins.\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void undoTakesBackTheComputersReplyToo() {
        Run run = ttt("undo\n0 0\nundo\n", "play");
        assertThat(run.err()).contains("no move of yours");
        assertThat(run.out())
                .contains("O plays 1 1.")
                .endsWith("0 . . .\n1 . . .\n2 . . .\n\nX to move:\nThe game is left unfinished.\n");
    }

    @Test
    void aHintShowsEveryVerdictAndABestMove() {
        Run run = ttt("0 0\n1 0\n0 1\n1 1\nHINT\n", "play --computer none");
        assertThat(run.out()).contains("0   X   X  X0\n1   O   O   D\n2  O1  O1  O1\n", "Hint: 0 2");
    }

    @Test
    void theLargestBoardIsDrawnAroundTheLastMove() {
        Run run = ttt("999999999 999999999\nhint\n", "play --size 1000000000");
        assertThat(run.out()).containsPattern("\n999999999[ .]+X\n").contains("O plays", "Hint: ");
        assertThat(run.out().lines()).allMatch(line -> line.length() <= 100);
    }

    private static Run ttt(String input, String args) {
        return Run.withInput(input, (Object[]) ("ttt " + args).split(" "));
    }
}
