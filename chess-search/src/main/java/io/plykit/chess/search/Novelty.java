package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.tags.Dates;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Finds where a game left the known paths: its first move that no earlier game played in that position, by any order
 * of moves. Earlier means by date or, where the two dates do not tell, by the order of the files.
 *
 * <pre>{@code
 * OptionalInt ply = Novelty.of(games.game(7).orElseThrow(), games);
 * }</pre>
 */
public final class Novelty {
    private record Played(String position, String san) {}

    private Novelty() {}

    /**
     * Returns that move's ply, counted from 1, or nothing if earlier games have all the moves of the main line.
     *
     * @param files the search that found the game. All its files count, also if it is {@linkplain Search#inFile of one}.
     * @throws IOException also if the game's moves cannot be read
     */
    public static OptionalInt of(Match game, Search files) throws IOException {
        List<Played> moves = movesOf(game);
        var known = new HashSet<Played>();
        for (int ply = 0; ply < moves.size(); ply++) {
            if (!known.contains(moves.get(ply)) && !learnFromEarlierGame(moves.get(ply), game, files, known)) {
                return OptionalInt.of(ply + 1);
            }
        }
        return OptionalInt.empty();
    }

    /** One game with the move is enough, and it often has the next moves too, which then need no search. */
    private static boolean learnFromEarlierGame(Played move, Match game, Search files, Set<Played> known)
            throws IOException {
        Query first = Query.all()
                .with("fen", move.position)
                .with("exact")
                .with("where", "played(\"" + move.san + "\")")
                .limit(1);
        int fileCount;
        try (Snapshot snapshot = files.runner.snapshots().current()) {
            fileCount = snapshot.files().size();
        }
        for (int file = 0; file < fileCount; file++) {
            Optional<Condition> earlier = earlierThan(game, file);
            if (earlier.isPresent()
                    && files.inFile(file).forEach(first.and(earlier.get()), other -> known.addAll(movesOf(other)))
                            > 0) {
                return true;
            }
        }
        return false;
    }

    /** Which games of a file are earlier, unless none can be. */
    private static Optional<Condition> earlierThan(Match game, int file) {
        long before = file < game.fileIndex() ? Integer.MAX_VALUE : file == game.fileIndex() ? game.number() - 1 : 0;
        Optional<Condition> standsBefore = before == 0 ? Optional.empty() : Optional.of(Condition.number(1, before));
        int date = dateOf(game);
        if (date == Dates.UNKNOWN) {
            return standsBefore;
        }
        Condition older = playedIn(0, Dates.firstDay(date) - 1L);
        Condition notNewer = Condition.not(playedIn(Dates.lastDay(date) + 1L, Integer.MAX_VALUE));
        return Optional.of(
                standsBefore.map(each -> older.or(each.and(notNewer))).orElse(older));
    }

    private static Condition playedIn(long firstDay, long lastDay) {
        return new Condition(TagTest.ofDate(firstDay, lastDay), List.of("days", firstDay, lastDay));
    }

    private static int dateOf(Match game) {
        for (String tag : List.of("Date", "UTCDate")) {
            byte[] text = game.tag(tag).orElse("").getBytes(US_ASCII);
            int date = Dates.parse(text, 0, text.length);
            if (date != Dates.UNKNOWN) {
                return date;
            }
        }
        return Dates.UNKNOWN;
    }

    private static List<Played> movesOf(Match match) throws IOException {
        Game game = match.game().game();
        var moves = new ArrayList<Played>();
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            moves.add(new Played(position.epd(), position.san(move)));
            position = position.play(move);
        }
        return moves;
    }
}
