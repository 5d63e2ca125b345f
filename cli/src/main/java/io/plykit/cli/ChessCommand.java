package io.plykit.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "chess",
        description = "Turn chess positions into short codes.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {PositionCommand.class},
        footer = {"", "Example:", "  plykit chess position decode QeWTq-M"})
final class ChessCommand {
    @Mixin
    Help help = new Help();
}
