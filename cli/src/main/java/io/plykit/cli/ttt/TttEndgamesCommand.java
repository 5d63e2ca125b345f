package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.solver.Endgame;
import picocli.CommandLine.Command;

@Command(
        name = "endgames",
        description = {
            "List all 255,168 finished 3x3 games as CSV.",
            "MOVES is the cells in the order played, numbered 1 to 9 row by row. WINNER is X, O, or D for a draw."
        },
        footer = {"", "Example:", "  plykit ttt endgames > endgames.csv"})
final class TttEndgamesCommand extends Subcommand implements Runnable {

    TttEndgamesCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        console.println("MOVES,BOARD,WINNER");
        Endgame.all().forEach(game -> console.println(game.toString()));
    }
}
