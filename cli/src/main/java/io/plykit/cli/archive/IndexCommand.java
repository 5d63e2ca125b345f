package io.plykit.cli.archive;

import io.plykit.chess.search.Indexer;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "index",
        description = "Write ARCHIVE.idx, which makes searches many times as fast, or bring it up to date.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit index base.plyz"})
public final class IndexCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARCHIVE", arity = "1..*", description = "An archive of the indexed level.")
    List<String> files = new ArrayList<>();

    @Mixin
    Threads threads = new Threads();

    IndexCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (files.contains("-")) {
            throw badUsage("an index lies beside its archive, so name a file");
        }
        for (String file : files) {
            update(file, threads.count(spec), console);
        }
        return 0;
    }

    /** Brings an archive's index up to date, and says so. */
    static void update(String file, int threads, Console console) throws IOException {
        Path archive = Path.of(file);
        long games;
        try (Input input = new Input(console, file).withProgress("index")) {
            games = new Indexer()
                    .withThreads(threads)
                    .withProgress(input::advance)
                    .update(archive);
        }
        Path index = Indexer.indexOf(archive);
        String done = games == 0 ? "up to date" : "indexed " + Wording.games(games);
        console.say(Wording.format("%s: %s, %,d bytes", Console.printable(index.toString()), done, Files.size(index)));
    }
}
