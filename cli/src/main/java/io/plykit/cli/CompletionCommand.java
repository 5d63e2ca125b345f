package io.plykit.cli;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes plykit's commands and options in bash and zsh.",
        footer = {"", "Example:", "  plykit completion > ~/.plykit-completion && . ~/.plykit-completion"})
final class CompletionCommand extends Subcommand implements Runnable {

    CompletionCommand(Console console) {
        super(console);
    }

    @Override
    public void run() {
        console.print(AutoComplete.bash("plykit", Main.commandLine(console)));
    }
}
