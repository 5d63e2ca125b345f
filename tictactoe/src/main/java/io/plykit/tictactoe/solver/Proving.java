package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.search.ProofWriter;
import io.plykit.tictactoe.solver.search.Prover;
import io.plykit.tictactoe.solver.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Turns a solution into the claims that its proof needs, and ends the proof with as much as they came to. */
final class Proving {
    private final Solution solution;
    private final Board board;
    private final Prover prover;
    private final ProofWriter writer;

    Proving(Solution solution, Prover prover, ProofWriter writer) {
        this.solution = solution;
        this.board = solution.board;
        this.prover = prover;
        this.writer = writer;
    }

    Coverage write() throws IOException {
        try {
            return solution.someWin == null ? writeDraw() : writeWin(solution.someWin);
        } catch (Prover.OutOfTime e) {
            return Coverage.NOTHING;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Coverage writeDraw() throws IOException {
        hold(1, Search.UNLIMITED);
        // The checker knows that O cannot win the empty board.
        if (!board.x.isEmpty()) {
            hold(2, Search.UNLIMITED);
        }
        writer.finish("D");
        return Coverage.VERDICT;
    }

    private Coverage writeWin(Verdict win) throws IOException {
        String name = Verdict.name(win.winner());
        if (board.turn() != 0) {
            int moves = solution.verdict().isPresent() ? win.moves() : Search.UNLIMITED;
            prover.proveWin(name, board.attackedBy(win.winner()), toMove(win.winner()), moves);
        }
        boolean exact = solution.verdict().isPresent() && holdsInTime(win.winner(), win.moves() - 1);
        writer.finish(exact ? name + " " + win.moves() : name);
        return exact ? Coverage.VERDICT : Coverage.WINNER;
    }

    private boolean holdsInTime(int attacker, int moves) {
        try {
            hold(attacker, moves);
            return true;
        } catch (Prover.OutOfTime e) {
            return false;
        }
    }

    private void hold(int attacker, int moves) {
        if (board.turn() != 0) {
            prover.proveHold(Verdict.name(attacker), board.attackedBy(attacker), toMove(attacker), moves);
        }
    }

    private Side toMove(int attacker) {
        return board.turn() == attacker ? Side.ATTACKER : Side.DEFENDER;
    }
}
