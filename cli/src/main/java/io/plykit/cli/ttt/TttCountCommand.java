package io.plykit.cli.ttt;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.solver.Census;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        description = "Count a board's positions, its positions up to symmetry, and its games.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit ttt count --rows 4 --cols 4 --k 3"})
final class TttCountCommand extends Subcommand implements Callable<Integer> {
    @Mixin
    TttShapeOptions options = new TttShapeOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    TttCountCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Census census = Census.of(options.shape(spec));
        var counts = new LinkedHashMap<String, Long>();
        counts.put("positions", census.positions());
        counts.put("positionsUpToSymmetry", census.positionsUpToSymmetry());
        counts.put("games", census.games());
        if (json) {
            console.println(asJson(counts));
        } else {
            counts.forEach((name, count) -> console.println(name + ": " + count));
        }
        return 0;
    }

    private static String asJson(Map<String, Long> counts) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(text)) {
            generator.writeStartObject();
            for (Map.Entry<String, Long> count : counts.entrySet()) {
                generator.writeNumberField(count.getKey(), count.getValue());
            }
            generator.writeEndObject();
        }
        return text.toString();
    }
}
