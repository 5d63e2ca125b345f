package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.batch.PositionPattern;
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
    private boolean inCheck;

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
        inCheck = board.inCheck();
        spellOpening(node);
        lines.startCode(game, decoder);
        spellCode(MoveModel.OPENINGS.depth(node), plies);
        if (plies > 0 && inCheck && !generator.generate(board).canMove()) {
            words[plies - 1] ^= (long) ('+' ^ '#') << (8 * (MoveWords.length(words[plies - 1]) - 1));
        }
    }

    private void spellOpening(int node) {
        MoveModel.OPENINGS.moves(node, opening);
        decoder.startGame(board);
        for (int ply = 0; ply < MoveModel.OPENINGS.depth(node); ply++) {
            decoder.pass(board, opening[ply]);
            words[ply] = spellAndPlay(opening[ply]);
        }
    }

    private void spellCode(int openingPlies, int plies) throws IOException {
        for (int ply = openingPlies; ply < plies; ply++) {
            int move = decoder.decode(board, inCheck);
            if (move == MoveDecoder.IMPOSSIBLE) {
                throw lines.impossibleMove();
            }
            words[ply] = spellAndPlay(move);
        }
    }

    private long spellAndPlay(int move) {
        long word = spelling.word(board, move);
        board.play(move);
        inCheck = board.inCheck();
        return inCheck ? MoveWords.join(word, '+') : word;
    }

    public long word(int ply) {
        return words[ply];
    }

    /** The number of the move that is played after so many plies, as a FEN would have it. */
    public long moveNumber(int ply) {
        return Math.min((firstHalfMove + ply) >> 1, Board.MAX_COUNTER);
    }
}
