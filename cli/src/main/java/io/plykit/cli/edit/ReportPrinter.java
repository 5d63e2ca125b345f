package io.plykit.cli.edit;

import io.plykit.chess.search.EditReport;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Wording;
import java.util.Arrays;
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

    /** Lines that both texts have are left out, and so is a long start that the first lines of the rest share. */
    private void printDifference(List<String> before, List<String> after) {
        List<String> removed = linesNotIn(Set.copyOf(after), before);
        List<String> added = linesNotIn(Set.copyOf(before), after);
        int shared = (removed.isEmpty() || added.isEmpty())
                ? 0
                : Arrays.mismatch(removed.get(0).toCharArray(), added.get(0).toCharArray());
        int skipped = shared < LONGEST_LINE / 2 ? 0 : shared - LONGEST_LINE / 4;
        print("- ", removed, skipped);
        print("+ ", added, skipped);
    }

    private static List<String> linesNotIn(Set<String> others, List<String> lines) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }

    private void print(String sign, List<String> lines, int skippedInFirst) {
        for (int i = 0; i < Math.min(lines.size(), MOST_LINES); i++) {
            String line = i == 0 && skippedInFirst > 0 ? "..." + lines.get(0).substring(skippedInFirst) : lines.get(i);
            String shown = line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
            // Control characters in a game would be commands to a terminal.
            console.println(sign + shown.replaceAll("\\p{Cc}", " "));
        }
        if (lines.size() > MOST_LINES) {
            console.println(sign + "...");
        }
    }
}
