package io.plykit.cli.archive;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.plykit.chess.archive.Part;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.reading.GameCount;
import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Warnings;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Count a file's games and plies. For an archive, also show what its bytes are spent on.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit info games.pgn.plyz"})
public final class InfoCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = Input.KINDS)
    String file = "";

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    Threads threads = new Threads();

    InfoCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        GameReader reader = new GameReader().withThreads(threads.count(spec));
        var warnings = new Warnings();
        GameCount count;
        try (Input input = new Input(console, file).withProgress("info")) {
            count = reader.count(input.source(), new GameReader.Listener() {
                @Override
                public void unreadable(PgnException fault) {
                    input.endProgress();
                    console.warn(String.valueOf(fault.getMessage()));
                }

                @Override
                public void warned(long game, List<PgnWarning> found) {
                    warnings.add(game, found);
                }
            });
            input.endProgress();
            if (count.games() == 0 && count.archive().isEmpty() && !input.isEmpty()) {
                console.warn(Wording.NO_GAMES);
            }
        }
        warnings.report(console);
        if (json) {
            console.println(Json.of(count));
        } else {
            print(count);
        }
        return 0;
    }

    private void print(GameCount count) {
        console.println("games: " + count.games());
        console.println("plies: " + count.plies());
        console.println("unreadableGames: " + count.unreadableGames());
        Summary archive = count.archive().orElse(null);
        if (archive == null) {
            return;
        }
        console.println("level: " + Wording.lowerCase(archive.level()));
        console.println("originalBytes: " + archive.originalBytes());
        console.println("archiveBytes: " + archive.bytes());
        printShares(partBytes(archive), archive.bytes());
        if (!count.columnBytes().isEmpty()) {
            console.println("columns:");
            printShares(count.columnBytes(), archive.bytes());
        }
    }

    private void printShares(Map<String, Long> sizes, long total) {
        int width = sizes.keySet().stream().mapToInt(String::length).max().orElseThrow();
        sizes.forEach((name, bytes) -> console.println(Wording.format(
                "  %-" + width + "s %12d %5.1f%%", Console.printable(name), bytes, 100.0 * bytes / total)));
    }

    private static Map<String, Long> partBytes(Summary archive) {
        var sizes = new LinkedHashMap<String, Long>();
        for (Part part : Part.values()) {
            sizes.put(Wording.lowerCase(part), archive.bytes(part));
        }
        return sizes;
    }

    /** Prints JSON. This is a class of its own, so that the library is loaded only for {@code --json}. */
    private static final class Json {
        static String of(GameCount count) throws IOException {
            var text = new StringWriter();
            try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
                json.writeStartObject();
                json.writeNumberField("games", count.games());
                json.writeNumberField("plies", count.plies());
                json.writeNumberField("unreadableGames", count.unreadableGames());
                Summary archive = count.archive().orElse(null);
                if (archive != null) {
                    json.writeStringField("level", Wording.lowerCase(archive.level()));
                    json.writeNumberField("originalBytes", archive.originalBytes());
                    json.writeNumberField("archiveBytes", archive.bytes());
                    writeSizes(json, "bytes", partBytes(archive));
                }
                if (!count.columnBytes().isEmpty()) {
                    writeSizes(json, "columns", count.columnBytes());
                }
                json.writeEndObject();
            }
            return text.toString();
        }

        private static void writeSizes(JsonGenerator json, String field, Map<String, Long> sizes) throws IOException {
            json.writeObjectFieldStart(field);
            for (Map.Entry<String, Long> size : sizes.entrySet()) {
                json.writeNumberField(size.getKey(), size.getValue());
            }
            json.writeEndObject();
        }
    }
}
