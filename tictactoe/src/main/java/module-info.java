/** Tic-tac-toe on any board: a constant-time engine, a solver and enumeration. */
module io.plykit.tictactoe {
    requires static transitive org.jspecify;

    exports io.plykit.tictactoe;
    exports io.plykit.tictactoe.solver;
}
