package io.plykit.cli.search;

import io.plykit.chess.search.Cleaning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags with which {@code find} and {@code edit} clean games. */
public final class CleaningOptions {
    @Option(
            names = "--strip",
            paramLabel = "KIND,...",
            description = "Leave out comments, variations, glyphs, clocks or evals. The last two keep prose.")
    List<String> stripped = new ArrayList<>();

    @Option(
            names = "--keep-tags",
            paramLabel = "seven|A,B",
            description = "Keep only these tags, and those that set up the start.")
    List<String> keptTags = new ArrayList<>();

    @Option(names = "--max-plies", paramLabel = "N", description = "Cut each game and variation after N plies.")
    @Nullable
    Integer maxPlies;

    @Option(names = "--add-opening", description = "Fill in missing ECO and Opening tags from the moves.")
    boolean addsOpening;

    @Option(names = "--tidy", description = "Write the PGN standard's export format.")
    boolean tidies;

    public Cleaning cleaning(CommandSpec spec) {
        Cleaning cleaning = tidies ? Cleaning.none().tidy() : Cleaning.none();
        String flag = "--strip";
        try {
            for (String kinds : stripped) {
                cleaning = cleaning.withStripped(kinds);
            }
            flag = "--keep-tags";
            for (String names : keptTags) {
                cleaning = cleaning.withKeptTags(names);
            }
            flag = "--max-plies";
            cleaning = maxPlies == null ? cleaning : cleaning.withMaxPlies(maxPlies);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), flag + ": " + e.getMessage(), e);
        }
        return addsOpening ? cleaning.withOpening() : cleaning;
    }
}
