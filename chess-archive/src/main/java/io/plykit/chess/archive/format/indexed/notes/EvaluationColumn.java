package io.plykit.chess.archive.format.indexed.notes;

import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.pgn.comments.Evaluations;
import java.io.IOException;

/**
 * The evaluations of a group. Stream 0 has a byte for each game, which is 1 if it has any. Stream 1 has a number for
 * each ply of those games: 0 for none, or 2 plus the signed change since the last. A 1 before that number switches
 * between centipawns and moves to mate, and sets the last to 0. A game starts at 0 centipawns.
 */
public final class EvaluationColumn {
    private static final int[] NONE = {};
    private static final int NONE_HERE = 0;
    private static final int SWITCH = 1;
    private static final int FIRST_CHANGE = 2;

    /** No amount is larger, so every one can be packed. */
    private static final int LARGEST = 1 << 29;

    private final StreamWriter present = new StreamWriter();
    private final StreamWriter changes = new StreamWriter();

    /** Adds a game's evaluations, which are none or one for each ply. */
    public void add(int[] evaluations) {
        present.addByte(evaluations.length == 0 ? 0 : 1);
        boolean mate = false;
        long last = 0;
        for (int evaluation : evaluations) {
            if (evaluation == Evaluations.NONE) {
                changes.addNumber(NONE_HERE);
                continue;
            } else if (Evaluations.isMate(evaluation) != mate) {
                changes.addNumber(SWITCH);
                mate = !mate;
                last = 0;
            }
            changes.addNumber(FIRST_CHANGE + StreamWriter.zigzag(Evaluations.amount(evaluation) - last));
            last = Evaluations.amount(evaluation);
        }
    }

    public void writeTo(ColumnsWriter columns) {
        columns.add(Column.EVALUATIONS, changes.bytes.length == 0 ? new StreamWriter() : present, changes);
    }

    /** Returns the evaluations of each game. */
    public static int[][] read(Columns columns, StoredLines lines) throws IOException {
        StreamReader present = columns.reader(Column.EVALUATIONS, 0);
        StreamReader changes = columns.reader(Column.EVALUATIONS, 1);
        int[][] all = new int[columns.games()][];
        for (int game = 0; game < all.length; game++) {
            all[game] = present.isAtEnd() || present.nextByte() == 0 ? NONE : new int[lines.plies(game)];
            if (!readGame(all[game], changes)) {
                throw columns.damaged("an evaluation is out of bounds");
            }
        }
        return all;
    }

    private static boolean readGame(int[] evaluations, StreamReader changes) throws IOException {
        boolean mate = false;
        long last = 0;
        for (int ply = 0; ply < evaluations.length; ) {
            long number = changes.number();
            if (number == NONE_HERE) {
                evaluations[ply++] = Evaluations.NONE;
            } else if (number == SWITCH) {
                mate = !mate;
                last = 0;
            } else {
                last += StreamReader.unzigzag(number - FIRST_CHANGE);
                if (Math.abs(last) > LARGEST) {
                    return false;
                }
                evaluations[ply++] = mate ? Evaluations.ofMate((int) last) : Evaluations.ofCentipawns((int) last);
            }
        }
        return true;
    }
}
