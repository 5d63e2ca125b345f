package io.plykit.cli.sql;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.sql.TicTacToeDatabase;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "load",
        description = {
            "Put every finished game in the table TICTACTOE, and count the winners.",
            "Only missing rows are added. Without --db the database is embedded H2, in the file tictactoe.mv.db"
                    + " in the working directory."
        },
        footer = {"", "Example:", "  plykit sql load --db jdbc:sqlite:games.db"})
final class SqlLoadCommand extends Subcommand implements Runnable {
    private static final String H2_NAME = "tictactoe";

    @Mixin
    SqlDatabaseOption db = new SqlDatabaseOption();

    SqlLoadCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        long added;
        Map<String, Long> counts;
        try (TicTacToeDatabase database = db.open(console, "./" + H2_NAME)) {
            added = database.load();
            counts = database.countByWinner();
        } catch (SQLException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        String place = db.given() ? "" : " in " + Path.of(H2_NAME + ".mv.db").toAbsolutePath();
        console.say("TICTACTOE" + place + " holds " + total + " rows, " + added + " of them new");
        counts.forEach((winner, count) -> console.println(Console.printable(winner) + "\t" + count));
    }
}
