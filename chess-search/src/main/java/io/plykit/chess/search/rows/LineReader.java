package io.plykit.chess.search.rows;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.rows.Field.Need;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the main lines of some matches, with their clocks and evaluations, as far as a table needs them. */
final class LineReader {
    private final Table table;
    private final Matches matches;
    private final Batch batch;
    private final boolean needsStart;
    private final @Nullable TagValues<TimeControl> timeControls;
    private final @Nullable TagValues<Integer> whiteElos;
    private final @Nullable TagValues<Integer> blackElos;
    private Board lastStart = StartPositions.standard();
    private char[] moves = new char[256];

    LineReader(Table table, Matches matches) throws IOException {
        this.table = table;
        this.matches = matches;
        batch = matches.batch();
        needsStart = table.needs(Need.MOVES) || table.has(Field.TURN) || table.has(Field.ELO) || table.has(Field.SPENT);
        timeControls = table.has(Field.SPENT) ? TagValues.timeControls(matches) : null;
        whiteElos = table.has(Field.ELO) ? TagValues.integers(matches, "WhiteElo") : null;
        blackElos = table.has(Field.ELO) ? TagValues.integers(matches, "BlackElo") : null;
    }

    /** Returns null if the game is unreadable. */
    @Nullable
    LineFacts read(int match) throws IOException {
        int game = matches.game(match);
        LineFacts facts = needsStart ? walk(batch.mainLine(game), matches.ply(match)) : new LineFacts(lastStart);
        if (table.needs(Need.CLOCKS)) {
            facts.clocks = batch.clocks(game);
        }
        if (table.needs(Need.EVALUATIONS)) {
            facts.evaluations = batch.evaluations(game);
        }
        // Asked last, this is already known from whatever was read above.
        if (!batch.isReadable(game)) {
            return null;
        }
        facts.plies = batch.plies(game);
        facts.timeControl = timeControls == null ? null : timeControls.of(match);
        facts.whiteElo = whiteElos == null ? null : whiteElos.of(match);
        facts.blackElo = blackElos == null ? null : blackElos.of(match);
        return facts;
    }

    private LineFacts walk(MainLine line, int matchPly) throws IOException {
        var facts = new LineFacts(startOf(line.board()));
        if (table.needs(Need.MOVES)) {
            int count = 0;
            while (!isPastLastRow(count, matchPly) && line.next()) {
                if (count == moves.length) {
                    moves = Arrays.copyOf(moves, 2 * count);
                }
                moves[count++] = (char) line.move();
            }
            facts.moves = Arrays.copyOf(moves, count);
        }
        return facts;
    }

    private boolean isPastLastRow(int ply, int matchPly) {
        return !table.keeps(ply, matchPly) && ply > 0 && table.keeps(ply - 1, matchPly);
    }

    /** A lasting copy of a start, which is shared with the game before if that has the same. */
    private Board startOf(Board board) {
        if (!board.samePosition(lastStart)
                || board.chess960 != lastStart.chess960
                || board.halfmoves != lastStart.halfmoves
                || board.fullmoves != lastStart.fullmoves) {
            lastStart = board.copy();
        }
        return lastStart;
    }
}
