package io.plykit.cli.export;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.search.FilterOptions;
import io.plykit.cli.search.SearchOptions;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "book",
        description = "Write an opening book for engines, in Polyglot's format.",
        customSynopsis = "plykit book FILE... [FILTERS] -o OUT.bin [--depth N] [--min-games M]",
        sortOptions = false,
        footer = {
            "",
            "A move's weight is twice its wins plus its draws. Transpositions add up.",
            "",
            FilterOptions.FOOTER,
            "",
            "Example:",
            "  plykit book games.plyz --elo 2400.. -o strong.bin --depth 16"
        })
public final class BookCommand extends Subcommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.bin",
            required = true,
            description = "The book, or - for standard output.")
    String output = "-";

    @Option(names = "--depth", paramLabel = "N", description = "Take each game's first N plies. Default: 20.")
    int depth = 20;

    @Option(names = "--min-games", paramLabel = "M", description = "Leave out moves of fewer games. Default: 3.")
    long minGames = 3;

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    SearchOptions options = new SearchOptions();

    BookCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        boolean isStandard = Output.isStandard(output);
        if (isStandard && console.isTerminal()) {
            throw badUsage("a book is not for a terminal; name a file with -o");
        }
        return options.run(console, spec, search -> {
            String empty = "no move has scored in at least " + minGames + (minGames == 1 ? " game" : " games");
            long moves;
            try (var out = new Output(console, output, search.inputs(), overwrite.isAllowed())) {
                moves = search.search().book(search.query(), depth, minGames, out.stream());
                search.checkForGames();
                search.tellNotes();
                if (moves == 0 && out.replacesData()) {
                    throw out.leftAsItWas(empty);
                }
                out.commit();
            }
            if (moves == 0) {
                console.warn(empty + ", so the book is empty");
            } else if (!isStandard) {
                console.say(output + ": " + moves + (moves == 1 ? " move" : " moves"));
            }
            search.suggestIndexing();
        });
    }
}
