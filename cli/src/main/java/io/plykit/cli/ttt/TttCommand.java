package io.plykit.cli.ttt;

import io.plykit.cli.io.Help;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "ttt",
        description = "Tic-tac-toe and k in a row: play it, solve it, check a proof, count it.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            TttPlayCommand.class,
            TttSolveCommand.class,
            TttCheckCommand.class,
            TttEndgamesCommand.class,
            TttCountCommand.class
        },
        footer = {"", "Example:", "  plykit ttt solve X-O------"})
public final class TttCommand {
    @Mixin
    Help help = new Help();
}
