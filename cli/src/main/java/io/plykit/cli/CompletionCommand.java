package io.plykit.cli;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "completion",
        description = "Print a script that completes plykit's commands and options in bash and zsh.",
        footer = {"", "Example:", "  plykit completion > ~/.plykit-completion && . ~/.plykit-completion"})
final class CompletionCommand implements Runnable {
    @Mixin
    Help help = new Help();

    private final Console console;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.print(AutoComplete.bash("plykit", Main.commandLine(console)));
    }
}
