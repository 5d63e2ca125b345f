package io.plykit.cli.edit;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.OutputFile;
import io.plykit.chess.search.Edit;
import io.plykit.chess.search.EditReport;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Encoding;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Progress;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.cli.search.FilterOptions;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description = "Delete or correct the games of an archive, and change no other byte.",
        customSynopsis = "plykit edit ARCHIVE [FILTERS] ACTION... (-o NEW | --in-place | --dry-run)",
        sortOptions = false,
        footer = {
            "",
            FilterOptions.FOOTER,
            "",
            "Examples:",
            "  plykit edit base.plyz --rename-player 'Carlsen,M=Carlsen, Magnus' --in-place",
            "  plykit edit base.plyz --plies ..4 --delete --dry-run"
        })
public final class EditCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARCHIVE", description = "A .plyz of any level.")
    Path archive = Path.of("");

    @Mixin
    ActionOptions actions = new ActionOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "NEW",
            description = "Write a new archive; - for standard output.")
    @Nullable
    String output;

    @Option(names = "--in-place", description = "Replace the archive, all at once. Appends wait meanwhile.")
    boolean inPlace;

    @Option(names = "--dry-run", description = "Write nothing, and show the count and the first few changes.")
    boolean dryRun;

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    Encoding encoding = new Encoding();

    EditCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        requireOneTarget();
        var notes = new ArrayList<String>();
        var printer = new ReportPrinter(console, actions, spec);
        try (Input replacements = actions.replacements(console)) {
            Edit edit = actions.addTo(Edit.of(filters.query(spec)), replacements, spec)
                    .withThreads(threads.count(spec))
                    .withEncoding(encoding.charset(spec))
                    .withNotes(notes::add);
            EditReport report = applyWithProgress(edit, replacements);
            notes.forEach(console::warn);
            if (dryRun) {
                printer.printPreview(report);
            } else {
                printer.printOutcome(
                        report, output == null ? archive.toString() : output.equals("-") ? "standard output" : output);
            }
            return 0;
        } catch (FilterException e) {
            throw badUsage(e);
        }
    }

    /** {@code --dry-run} may be added to a command that is complete, and then wins. */
    private void requireOneTarget() {
        if (inPlace ? output != null : output == null && !dryRun) {
            throw badUsage("give one of -o NEW, --in-place and --dry-run");
        } else if (output != null
                && GameFiles.decodedName(output).matches("(?is).*\\.(pgn|csv|epd)")
                && !GameFiles.namesAnArchive(output)) {
            throw badUsage("edit writes an archive, as in -o new.plyz; 'plykit find' writes PGN");
        }
    }

    private EditReport applyWithProgress(Edit edit, @Nullable Input replacements) throws IOException {
        Progress bar = Progress.start(console, "edit", -1);
        if (bar == null) {
            return apply(edit, replacements);
        }
        try {
            return apply(edit.withProgress(bar::moveTo), replacements);
        } finally {
            bar.close();
        }
    }

    private EditReport apply(Edit edit, @Nullable Input replacements) throws IOException {
        if (dryRun) {
            return edit.preview(archive);
        } else if (output == null) {
            return edit.applyInPlace(archive);
        }
        var inputs = new ArrayList<>(List.of(new Input(console, archive.toString())));
        if (replacements != null) {
            inputs.add(replacements);
        }
        if (Output.isStandard(output) || !output.toLowerCase(Locale.ROOT).endsWith(".plyz")) {
            try (var file = new Output(console, output, inputs, overwrite.isAllowed())) {
                EditReport report = edit.writeTo(archive, file.stream());
                file.commit();
                return report;
            }
        }
        OutputFile.requireApart(Output.path(output), Input.paths(inputs));
        try {
            return edit.writeTo(archive, Output.path(output), overwrite.isAllowed());
        } catch (FileAlreadyExistsException e) {
            throw new Failure(output + " already exists; -f overwrites it", e);
        }
    }
}
