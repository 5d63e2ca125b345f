package io.plykit.cli.archive;

import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.Unpacker;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Decode all of an archive and check it.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit verify games.pgn.plyz --against games.pgn"})
public final class VerifyCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARCHIVE", description = "The archive; - for standard input.")
    String file = "";

    @Option(names = "--against", paramLabel = "FILE", description = "Also compare it with this file, byte for byte.")
    @Nullable
    String against;

    @Mixin
    Threads threads = new Threads();

    VerifyCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (file.equals("-") && file.equals(against)) {
            throw badUsage("only one of the two files can be standard input");
        }
        Unpacker unpacker = new Unpacker().withThreads(threads.count(spec));
        Summary summary;
        try (Input archive = new Input(console, file).withProgress("verify").withoutWarningOfStrayBytes();
                Input original = against == null ? null : new Input(console, against)) {
            summary = original == null
                    ? unpacker.verify(archive.source())
                    : unpacker.verify(archive.source(), original.source());
        }
        console.println(Wording.format(
                "ok: %s, %,d bytes%s",
                Wording.games(summary.games()),
                summary.originalBytes(),
                against == null ? "" : ", the same as " + Console.printable(against)));
        return 0;
    }
}
