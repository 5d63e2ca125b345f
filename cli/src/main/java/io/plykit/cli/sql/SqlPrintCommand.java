package io.plykit.cli.sql;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.sql.Dialect;
import io.plykit.tictactoe.sql.SqlStatement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "print",
        description = "Print a statement, bare or as a script.",
        footer = {"", "Example:", "  plykit sql print endgames --dialect sqlite --script | sqlite3 games.db"})
final class SqlPrintCommand extends Subcommand implements Runnable {

    @Parameters(paramLabel = "STATEMENT", description = "schema, endgames or verdict.")
    SqlStatement statement = SqlStatement.SCHEMA;

    @Option(
            names = "--dialect",
            paramLabel = "DIALECT",
            description = "oracle (11g Release 2 and later; the default), oracle10g, postgresql or sqlite.")
    Dialect dialect = Dialect.ORACLE;

    @Option(names = "--script", description = "Add what SQL*Plus, psql or sqlite3 needs to run it.")
    boolean script;

    SqlPrintCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        console.print(script ? statement.script(dialect) : statement.text(dialect) + "\n");
    }
}
