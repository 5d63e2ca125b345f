package io.plykit.cli.sql;

import io.plykit.cli.io.Help;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

@Command(
        name = "sql",
        description = "Tic-tac-toe in SQL: every endgame, and who wins, in one statement each.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {SqlPrintCommand.class, SqlLoadCommand.class, SqlVerdictCommand.class},
        preprocessor = SqlCommand.StrayUrlCheck.class,
        footer = {"", "Example:", "  plykit sql verdict X-O------"})
public final class SqlCommand {
    @Mixin
    Help help = new Help();

    /** picocli quotes an argument that it cannot place, and a URL may hold a password. */
    static final class StrayUrlCheck implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> stack, CommandSpec spec, ArgSpec unused, Map<String, Object> info) {
            // The next argument is the last of the list.
            List<String> args = List.copyOf(stack);
            int first = args.size() - 1;
            boolean connects = first >= 0 && List.of("load", "verdict").contains(args.get(first));
            for (int i = first; i >= 0; i--) {
                String arg = args.get(i);
                boolean placed = connects
                        && (arg.startsWith("--db=")
                                || (i < first && args.get(i + 1).equals("--db")));
                if (!placed && (arg.contains("jdbc:") || arg.contains("://"))) {
                    throw new ParameterException(
                            spec.commandLine(), "A database URL goes after 'load --db' or 'verdict BOARD --db'");
                }
            }
            return false;
        }
    }
}
