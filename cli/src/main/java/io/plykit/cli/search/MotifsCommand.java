package io.plykit.cli.search;

import io.plykit.chess.search.Motif;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "motifs",
        description = "Print the named expressions that --where takes.",
        footer = {
            "",
            "Examples:",
            "  plykit motifs | grep mate",
            "  plykit find games.plyz --where greek-gift --either-color --list"
        })
public final class MotifsCommand implements Runnable {
    @Mixin
    Help help = new Help();

    private final Console console;

    MotifsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.print(Motif.definitions());
    }
}
