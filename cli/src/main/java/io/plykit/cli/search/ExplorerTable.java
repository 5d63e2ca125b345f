package io.plykit.cli.search;

import io.plykit.chess.Opening;
import io.plykit.chess.search.Exploration;
import io.plykit.chess.search.ExploredMove;
import io.plykit.cli.io.Wording;
import java.util.Optional;

/** The explorer's answer as a table, with a bar of White's wins, draws and Black's wins for each move. */
final class ExplorerTable {
    private static final String ROW = "%-7s %9s %5s  %5s %5s %5s  %-" + ResultBar.WIDTH + "s  %6s  %-11s  %s";

    private record Score(long games, long white, long draws, long black) {}

    private ExplorerTable() {}

    static String of(Exploration position) {
        var table = new StringBuilder(Wording.format(
                ROW, "move", "games", "share", "white", "draws", "black", "", "rating", "last played", "opening"));
        long all = position.games();
        for (ExploredMove move : position.moves()) {
            var score = new Score(move.games(), move.whiteWins(), move.draws(), move.blackWins());
            String rating = move.averageRating().isEmpty()
                    ? ""
                    : Integer.toString(move.averageRating().getAsInt());
            table.append(row(move.san(), score, all, rating, move.lastPlayed().orElse(""), move.opening()));
        }
        var score = new Score(all, position.whiteWins(), position.draws(), position.blackWins());
        return table.append(row("all", score, all, "", "", position.opening())).toString();
    }

    private static String row(
            String name, Score score, long all, String rating, String lastPlayed, Optional<Opening> opening) {
        long decided = score.white() + score.draws() + score.black();
        String row = Wording.format(
                ROW,
                name,
                score.games(),
                percent(score.games(), all),
                percent(score.white(), decided),
                percent(score.draws(), decided),
                percent(score.black(), decided),
                ResultBar.of(score.white(), score.draws(), score.black()),
                rating,
                lastPlayed,
                opening.map(Opening::toString).orElse(""));
        return "\n" + row.stripTrailing();
    }

    private static String percent(long part, long whole) {
        return whole == 0 ? "" : Math.round(100.0 * part / whole) + "%";
    }
}
