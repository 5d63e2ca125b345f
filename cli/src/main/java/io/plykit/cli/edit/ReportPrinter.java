package io.plykit.cli.edit;

import io.plykit.chess.search.EditReport;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Wording;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;

/** Says what an edit has done, or would do. */
final class ReportPrinter {
    /** For each side of a change. */
    private static final int MOST_LINES = 6;

    private static final int LONGEST_LINE = 160;

    private final Console console;
    private final ActionOptions actions;
    private final boolean touchesGames;

    ReportPrinter(Console console, ActionOptions actions, CommandSpec command) {
        this.touchesGames = actions.touchGames(command);
        this.console = console;
        this.actions = actions;
    }

    void printOutcome(EditReport report, String target) {
        String games = touchesGames ? count(report, "deleted", "changed") : "no game changed";
        String sizes = report.bytesAfter().isPresent()
                ? Wording.format(
                        ", %,d -> %,d bytes",
                        report.bytesBefore(), report.bytesAfter().getAsLong())
                : "; it is left as it was";
        console.say(target + ": " + games + sizes);
        warn(report, "have moved");
    }

    void printPreview(EditReport report) {
        console.println(count(report, "would delete", "would change"));
        for (EditReport.Change change : report.firstChanges()) {
            console.println("game " + change.game());
            printDifference(lines(change.before()), lines(change.after().orElse("")));
        }
        if (report.changedGames() > report.firstChanges().size()) {
            console.println(
                    "and " + (report.changedGames() - report.firstChanges().size()) + " more");
        }
        console.flush();
        warn(report, "would move");
    }

    private String count(EditReport report, String deleted, String changed) {
        return (actions.delete ? deleted : changed) + " " + Wording.games(report.changedGames());
    }

    private void warn(EditReport report, String moved) {
        if (report.unreadableGames() > 0) {
            console.warn(Wording.games(report.unreadableGames()) + " could not be read as chess, and so not cleaned");
        }
        if (touchesGames && report.changedGames() == 0) {
            console.warn(
                    actions.renamings.isEmpty()
                            ? report.matchedGames() == 0 ? "no game matches" : "no matching game needs the change"
                            : "no matching game has exactly that spelling; 'plykit find --player NAME --count' lists the spellings");
        }
        report.numbersMovedFrom()
                .ifPresent(game -> console.warn("the numbers of the games after game " + game + " " + moved));
    }

    private static List<String> lines(String text) {
        return text.lines().filter(line -> !line.isBlank()).toList();
    }

    /** Lines that both texts have are left out, wherever they stand. */
    private void printDifference(List<String> before, List<String> after) {
        printMissing("- ", before, Set.copyOf(after));
        printMissing("+ ", after, Set.copyOf(before));
    }

    private void printMissing(String sign, List<String> lines, Set<String> others) {
        List<String> missing =
                lines.stream().filter(line -> !others.contains(line)).toList();
        for (String line : missing.subList(0, Math.min(missing.size(), MOST_LINES))) {
            String shown = line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
            // A game's text must not steer the terminal.
            console.println(sign + shown.replaceAll("\\p{Cc}", " "));
        }
        if (missing.size() > MOST_LINES) {
            console.println(sign + "...");
        }
    }
}
