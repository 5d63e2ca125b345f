package io.plykit.cli.chess;

import io.plykit.cli.io.Help;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "chess",
        description = "Show chess games, and turn games and positions into short codes.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ChessShowCommand.class,
            ChessEncodeCommand.class,
            ChessDecodeCommand.class,
            PositionCommand.class,
            ChessCompareCommand.class,
            ChessPerftCommand.class
        },
        footer = {"", "Example:", "  plykit chess encode games.pgn"})
public final class ChessCommand {
    @Mixin
    Help help = new Help();
}
