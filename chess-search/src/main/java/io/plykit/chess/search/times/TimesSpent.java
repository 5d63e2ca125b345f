package io.plykit.chess.search.times;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.MoveNotes;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;

/** How long the moves of a batch's games took: what a comment says, or else what the clocks show. */
public final class TimesSpent {
    /** In place of a time, which may be negative: it is not known. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    /** A game that was played there, and not one that was only shown in a broadcast or a study. */
    private static final Pattern LICHESS_GAME =
            Pattern.compile("(?:https?://)?(?:\\w+\\.)?lichess\\.org(?!/broadcast|/study)(?:/.*)?");

    private static final int FIFTY_MOVES = 100;
    private static final int PLIES_OF_FIVEFOLD_REPETITION = 16;

    private final Batch batch;
    private final TimeControls controls;
    private final MoveGenerator generator = new MoveGenerator();

    public TimesSpent(Batch batch) throws IOException {
        this.batch = batch;
        controls = new TimeControls(batch);
    }

    /**
     * The milliseconds of each ply, or {@link #UNKNOWN}. The array is empty if the game has no times. This moves the
     * batch's {@link Batch#mainLine} cursor.
     */
    public long[] of(int game) throws IOException {
        MoveNotes notes = batch.notes(game);
        long[] spent = new long[Math.max(notes.clocks().length, notes.spent().length)];
        Arrays.fill(spent, UNKNOWN);
        TimeControl control = notes.clocks().length == 0 ? null : controls.of(game);
        if (control != null && !control.periods.isEmpty()) {
            MainLine line = batch.mainLine(game);
            var clocks = new ClockReadings(notes.clocks(), control, line.board());
            boolean mayLackIncrement = control.periods.get(0).increment() > 0 && isOnLichess(game);
            clocks.findTimesSpent(mayLackIncrement && endsByRule(line, game), spent);
        }
        for (int ply = 0; ply < notes.spent().length; ply++) {
            spent[ply] = notes.spent()[ply] == CommentCommands.NO_CLOCK ? spent[ply] : notes.spent()[ply];
        }
        return spent;
    }

    private boolean isOnLichess(int game) throws IOException {
        TagColumn sites = batch.tag("Site");
        int id = sites.ids()[game];
        return id != TagColumn.MISSING
                && LICHESS_GAME.matcher(sites.value(id, US_ASCII)).matches();
    }

    /** Whether the last move ends the game at once. Lichess then stops the clock, and adds no increment. */
    private boolean endsByRule(MainLine line, int game) throws IOException {
        Board last = line.playToEnd();
        return !generator.generate(last).canMove()
                || last.insufficientMaterial()
                || last.halfmoves >= FIFTY_MOVES
                || (last.halfmoves >= PLIES_OF_FIVEFOLD_REPETITION && timesReached(last.copy(), game) >= 5);
    }

    private int timesReached(Board position, int game) throws IOException {
        int times = 0;
        MainLine line = batch.mainLine(game);
        do {
            times += line.board().samePosition(position) ? 1 : 0;
        } while (line.next());
        return times;
    }
}
