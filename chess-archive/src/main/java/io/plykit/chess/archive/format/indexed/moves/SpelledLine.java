package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.road.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import java.io.IOException;

/** A stored main line, decoded whole into the {@linkplain MoveWords words} of its moves, with their signs of check. */
public final class SpelledLine {
    private final StoredLines lines;
    private final MoveDecoder decoder = new MoveDecoder();
    private final MoveWords spelling = new MoveWords();
    private final MoveGenerator generator = new MoveGenerator();
    private final Board board = new Board();
    private final int[] opening = new int[OpeningTree.DEEPEST];
    private long[] words = new long[512];

    /** Twice the number of the first move, plus one if it is Black's. */
    private long firstHalfMove;

    public SpelledLine(StoredLines lines) {
        this.lines = lines;
    }

    public void read(int game) throws IOException {
        int plies = lines.plies(game);
        int node = lines.nodes()[game];
        if (words.length < plies) {
            words = new long[2 * plies];
        }
        board.set(lines.start(game));
        firstHalfMove = 2L * board.fullmoves + PositionPattern.colorToMove(board);
        MoveModel.OPENINGS.moves(node, opening);
        decoder.startGame();
        lines.startCode(game, decoder);
        boolean endsInCheck = spell(MoveModel.OPENINGS.depth(node), plies);
        if (plies > 0 && endsInCheck && !generator.generate(board).canMove()) {
            words[plies - 1] ^= (long) ('+' ^ '#') << (8 * (MoveWords.length(words[plies - 1]) - 1));
        }
    }

    /** Returns whether the last position is a check. */
    private boolean spell(int openingPlies, int plies) throws IOException {
        boolean inCheck = board.inCheck();
        for (int ply = 0; ply < plies; ply++) {
            int move = ply < openingPlies ? opening[ply] : decoder.decode(board, inCheck);
            if (move == MoveDecoder.IMPOSSIBLE) {
                throw lines.impossibleMove();
            }
            long word = spelling.word(board, move);
            decoder.play(board, move);
            inCheck = board.inCheck();
            words[ply] = inCheck ? MoveWords.join(word, '+') : word;
        }
        return inCheck;
    }

    public long word(int ply) {
        return words[ply];
    }

    /** The number of the move that is played after so many plies, as a FEN would have it. */
    public long moveNumber(int ply) {
        return Math.min((firstHalfMove + ply) >> 1, Board.MAX_COUNTER);
    }
}
