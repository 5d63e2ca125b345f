package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.Result;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.ends.EndModel;
import io.plykit.chess.codec.model.moves.Line;
import org.jspecify.annotations.Nullable;

/**
 * Codes where a main line ends, and its result. A {@code fast} block stores the number of plies before the moves. A
 * {@code best} block asks after each ply whether the game goes on, which is slower but smaller.
 */
final class GameEndModel {
    private static final long UNTIL_MATE = Long.MAX_VALUE;

    private final BlockCoders coders;
    private final EndModel ends;
    private final @Nullable NumberModel lengths;
    private final MoveGenerator legal = new MoveGenerator();
    private long plies;

    GameEndModel(BlockCoders coders, Model model) {
        this.coders = coders;
        ends = new EndModel(model.ends().learningAt(24));
        lengths = coders.favorsSpeed ? new NumberModel(coders.moves, true) : null;
    }

    void begin(ParsedGame source) {
        plies = source.parser.plies();
        if (lengths != null) {
            Board last = source.parser.board();
            boolean mate =
                    !coders.decoding && last.inCheck() && !legal.generate(last).canMove();
            plies = lengths.about(0, 0, 0).flag(mate)
                    ? UNTIL_MATE
                    : lengths.about(1, 0, 0).natural(plies, 2);
        }
    }

    boolean goesOn(Line line) {
        return lengths != null
                ? line.ply < plies && !line.isCheckmate()
                : ends.goesOn(coders.moves, line, line.ply < plies);
    }

    Result result(Line line, Result given) {
        return ends.result(coders.moves, line, given);
    }
}
