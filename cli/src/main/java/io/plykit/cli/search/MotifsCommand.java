package io.plykit.cli.search;

import io.plykit.chess.search.Motif;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import picocli.CommandLine.Command;

@Command(
        name = "motifs",
        description = "Print the named expressions that --where takes.",
        footer = {
            "",
            "Examples:",
            "  plykit motifs | grep mate",
            "  plykit find games.plyz --where greek-gift --either-color --list"
        })
public final class MotifsCommand extends Subcommand implements Runnable {

    MotifsCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        console.print(Motif.definitions());
    }
}
