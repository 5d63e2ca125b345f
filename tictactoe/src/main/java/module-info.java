/** Tic-tac-toe on any board: a constant-time engine, a solver, a checker of its proofs, and enumeration. */
module io.plykit.tictactoe {
    requires static transitive org.jspecify;

    exports io.plykit.tictactoe;
    exports io.plykit.tictactoe.proof;
    exports io.plykit.tictactoe.solver;
}
