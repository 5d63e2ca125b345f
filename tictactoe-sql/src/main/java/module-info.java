/** Every tic-tac-toe endgame and verdict, each in one SQL statement. */
module io.plykit.tictactoe.sql {
    requires transitive java.sql;
    requires static org.jspecify;

    exports io.plykit.tictactoe.sql;
}
