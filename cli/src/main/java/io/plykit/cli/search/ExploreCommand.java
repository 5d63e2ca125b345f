package io.plykit.cli.search;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.Exploration;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Help;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "explore",
        description = "Show what was played in the position that --moves or --fen gives, or at the start.",
        customSynopsis = "plykit explore FILE... [FILTERS] [--json | --depth N [--min-games M]]",
        sortOptions = false,
        footer = {
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit explore games.plyz --moves 'e4 c5' --elo 2400..",
            "  plykit explore games.plyz --black 'Magnus Carlsen' --depth 10 --min-games 2"
        })
public final class ExploreCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one JSON object, as Lichess's explorer has it.")
    boolean json;

    @Option(names = "--depth", paramLabel = "N", description = "Print the tree, N plies deep, as one PGN game.")
    @Nullable
    Integer depth;

    @Option(names = "--min-games", paramLabel = "M", description = "Leave out lines of fewer games. Default: 1.")
    @Nullable
    Long minGames;

    @Mixin
    SearchOptions options = new SearchOptions();

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    ExploreCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (json && depth != null) {
            throw new ParameterException(spec.commandLine(), "--depth prints PGN, so it does not go with --json");
        } else if (minGames != null && depth == null) {
            throw new ParameterException(
                    spec.commandLine(), "--min-games needs --depth, as in --depth 8 --min-games 5");
        }
        return options.run(console, spec, search -> {
            if (depth == null) {
                printMoves(search, search.search().explore(search.query()));
            } else {
                PgnGame tree = search.search().tree(search.query(), depth, minGames == null ? 1 : minGames);
                search.checkForGames();
                console.print(tree.toString());
                search.tellNotes();
            }
            search.suggestIndexing();
        });
    }

    private void printMoves(SearchRun search, Exploration position) throws IOException {
        search.checkForGames();
        console.println(json ? Json.of(position.toJson()) : ExplorerTable.of(position));
        search.tellNotes();
        if (position.games() == 0) {
            console.warn("no matching game reaches the position");
        }
    }

    /** It is a class of its own, so that the library is loaded only for {@code --json}. */
    private static final class Json {
        static String of(Object value) throws IOException {
            var text = new StringWriter();
            try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
                write(json, value);
            }
            return text.toString();
        }

        private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
            if (value instanceof Map<?, ?> fields) {
                json.writeStartObject();
                for (Map.Entry<?, ?> field : fields.entrySet()) {
                    json.writeFieldName(String.valueOf(field.getKey()));
                    write(json, field.getValue());
                }
                json.writeEndObject();
            } else if (value instanceof List<?> items) {
                json.writeStartArray();
                for (Object item : items) {
                    write(json, item);
                }
                json.writeEndArray();
            } else {
                json.writeObject(value);
            }
        }
    }
}
