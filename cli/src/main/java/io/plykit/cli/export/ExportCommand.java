package io.plykit.cli.export;

import io.plykit.chess.export.Exporter;
import io.plykit.chess.export.Format;
import io.plykit.chess.export.Per;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Table;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.search.FilterOptions;
import io.plykit.cli.search.SearchOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "export",
        description = "Write games as rows of Parquet, Arrow, CSV or JSON Lines, or as EPD.",
        customSynopsis = "plykit export FILE... [FILTERS] [-o OUT] [--per game|ply] [--columns A,B]",
        sortOptions = false,
        footer = {
            "",
            "A game's columns: file, game, plies, speed, movetext, pgn, bytes, fen, and the lists uci, san, clock, cp"
                    + " and mate. A ply's: file, game, ply, fen, turn, elo, uci, san, cp_before, mate_before, cp_after,"
                    + " mate_after, clock_before, clock_after, spent, plies and speed. A name with a capital first"
                    + " letter is a tag.",
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit export games.pgn.zst -o games.parquet",
            "  plykit export games.plyz --elo 2200.. --per ply --columns fen,uci,Result"
        })
public final class ExportCommand extends Subcommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "A .parquet, .arrow, .csv, .jsonl or .epd; the last three may end in .zst or .gz. Default: standard output.")
    String output = "-";

    @Option(
            names = "--format",
            paramLabel = "parquet|arrow|csv|jsonl|epd",
            description = "Default: what OUT's name says, or CSV on standard output.")
    @Nullable
    Format format;

    @Option(names = "--per", paramLabel = "game|ply", description = "What a row is. Default: game, or ply in EPD.")
    @Nullable
    Per per;

    @Option(
            names = "--columns",
            paramLabel = "A,B",
            description = "Default: for games, those of Lichess's data set; for plies, a move's own and Result.")
    List<String> columnLists = new ArrayList<>();

    @Option(names = "--ply-range", paramLabel = "RANGE", description = "Keep only these plies, which count from 0.")
    @Nullable
    String plyRange;

    @Option(names = "--at-match", description = "Keep only the move played where the position filters first hold.")
    boolean atMatch;

    @Option(names = "--distinct", description = "Keep only the first row of each position.")
    boolean distinct;

    @Option(names = "--lossy", description = "Write U+FFFD for a byte that does not fit the encoding, and go on.")
    boolean lossy;

    @Option(names = "--raw", description = "Put no ' before a CSV cell that a spreadsheet would run as a formula.")
    boolean raw;

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    SearchOptions options = new SearchOptions();

    ExportCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        boolean isStandard = Output.isStandard(output);
        Format chosen = format(isStandard);
        boolean goesToTerminal = isStandard && console.isTerminal();
        if (goesToTerminal && (chosen == Format.PARQUET || chosen == Format.ARROW)) {
            throw misuse((chosen == Format.ARROW ? "Arrow" : "Parquet")
                    + " is not for a terminal; name a file with -o, or redirect the output");
        }
        return options.run(console, spec, search -> {
            Exporter exporter = exporter(chosen, search.query());
            if (goesToTerminal) {
                search.endProgress();
            }
            long rows;
            try (var out = new Output(console, output, search.inputs(), overwrite.isAllowed())) {
                rows = exporter.write(search.search(), search.query(), out.stream());
                search.checkForGames();
                out.commit();
                search.tellNotes();
            }
            if (rows == 0) {
                console.warn("nothing matches, so there are no rows");
            } else if (!isStandard) {
                console.say(output + ": " + rows + (rows == 1 ? " row" : " rows"));
            }
        });
    }

    private Format format(boolean isStandard) {
        if (format != null) {
            return format;
        } else if (isStandard) {
            return Format.CSV;
        }
        return Format.ofFileName(output)
                .orElseThrow(() -> misuse("the name " + output
                        + " tells no format; end it in .parquet, .arrow, .csv, .jsonl or .epd, or give --format"));
    }

    private Exporter exporter(Format chosen, Query query) {
        Exporter exporter = new Exporter(chosen)
                .withColumns(columnLists.stream()
                        .flatMap(list -> Table.namesIn(list).stream())
                        .toArray(String[]::new))
                .withOnlyPlyAtMatch(atMatch)
                .withDistinctPositions(distinct)
                .withLossyText(lossy)
                .withRawCells(raw);
        exporter = per == null ? exporter : exporter.withRowPer(per);
        exporter = plyRange == null ? exporter : exporter.withPlyRange(plyRange);
        try {
            exporter.table(query);
        } catch (IllegalArgumentException e) {
            throw misuse(String.valueOf(e.getMessage()));
        }
        return exporter;
    }

    private ParameterException misuse(String message) {
        return badUsage(message);
    }
}
