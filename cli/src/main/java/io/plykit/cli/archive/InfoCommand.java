package io.plykit.cli.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.Part;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.pgn.PgnException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Games;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Count a file's games and plies. For an archive, also show what its bytes are spent on.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit info games.pgn.plyz"})
public final class InfoCommand implements Callable<Integer> {
    private static final String TEXT = "games: %d\nplies: %d\nunreadableGames: %d";
    private static final String JSON = "\"games\":%d,\"plies\":%d,\"unreadableGames\":%d";

    @Parameters(paramLabel = "FILE", description = "An archive, or PGN, plain or compressed; - for standard input.")
    String file = "";

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    Help help = new Help();

    private final Console console;

    InfoCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        String facts;
        try (var input = new Input(console, file)) {
            if (input.path != null && input.isArchiveFile()) {
                try (Archive archive = Archive.open(input.path)) {
                    facts = describe(archive.summary());
                } catch (ArchiveException e) {
                    throw input.failure(e);
                }
            } else {
                facts = count(input.withProgress("info"));
            }
        }
        console.println(json ? "{" + facts + "}" : facts);
        return 0;
    }

    private String count(Input input) throws IOException {
        long plies = 0;
        long unreadable = 0;
        try (Games games = Games.open(input, UTF_8)) {
            while (games.next()) {
                try {
                    plies += games.game().game().plies();
                } catch (PgnException e) {
                    unreadable++;
                    input.endProgress();
                    console.warn(String.valueOf(e.getMessage()));
                }
            }
            if (games.number == 0 && !input.isEmpty()) {
                console.warn(Wording.NO_GAMES);
            }
            return Wording.format(json ? JSON : TEXT, games.number, plies, unreadable);
        }
    }

    private String describe(Summary summary) {
        String counts = Wording.format(json ? JSON : TEXT, summary.games(), summary.plies(), summary.unreadableGames());
        String parts = Arrays.stream(Part.values())
                .map(part -> Wording.format(
                        json ? "\"%s\":%d" : "  %-8s %12d %5.1f%%",
                        lower(part),
                        summary.bytes(part),
                        100.0 * summary.bytes(part) / summary.bytes()))
                .collect(Collectors.joining(json ? "," : "\n"));
        String pattern = json
                ? "%s,\"level\":\"%s\",\"originalBytes\":%d,\"archiveBytes\":%d,\"bytes\":{%s}"
                : "%s\nlevel: %s\noriginalBytes: %d\narchiveBytes: %d\n%s";
        return Wording.format(pattern, counts, lower(summary.level()), summary.originalBytes(), summary.bytes(), parts);
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
