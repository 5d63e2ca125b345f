package io.plykit.training.openings;

import io.plykit.chess.Move;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.openings.OpeningTable;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The first moves of a game from the usual start, and the code and name that its tags give them. */
public final class TaggedGame {
    /** The code and the name, with a tab between them. */
    final String opening;

    /** The hash of the position after each move. */
    final long[] positions;

    private final char[] moves;

    public TaggedGame(String eco, String name, List<Move> mainLine) {
        opening = (eco + "\t" + name).intern();
        moves = new char[Math.min(mainLine.size(), OpeningTable.DEEPEST)];
        positions = new long[moves.length];
        Board board = StartPositions.standard().copy();
        for (int ply = 0; ply < moves.length; ply++) {
            moves[ply] = (char) Bridge.packed(board, mainLine.get(ply));
            board.play(moves[ply]);
            positions[ply] = board.hash();
        }
    }

    String eco() {
        return opening.substring(0, opening.indexOf('\t'));
    }

    String name() {
        return opening.substring(opening.indexOf('\t') + 1);
    }

    /** The last ply, up to this one, whose position has a name, or -1. */
    int lastNamed(int ply, Map<Long, ?> table) {
        int named = ply;
        while (named >= 0 && !table.containsKey(positions[named])) {
            named--;
        }
        return named;
    }

    /** The moves up to this one, in SAN. */
    String line(int ply) {
        var line = new StringJoiner(" ");
        Board board = StartPositions.standard().copy();
        for (int played = 0; played <= ply; played++) {
            line.add(SanWriter.spell(board, moves[played]));
            board.play(moves[played]);
        }
        return line.toString();
    }
}
