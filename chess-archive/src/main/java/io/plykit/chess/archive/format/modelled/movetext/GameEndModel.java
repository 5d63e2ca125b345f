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

/** Codes where and how a main line ends. A lean block says where once, before the moves, and another asks at each ply. */
final class GameEndModel {
    private static final long UNTIL_MATE = Long.MAX_VALUE;

    private final BlockCoders streams;
    private final EndModel ends;
    private final @Nullable NumberModel lengths;
    private final MoveGenerator legal = new MoveGenerator();
    private long plies;

    GameEndModel(BlockCoders streams, Model model) {
        this.streams = streams;
        ends = new EndModel(model.ends().learningAt(24));
        lengths = streams.lean ? new NumberModel(streams.moves, true) : null;
    }

    void begin(ParsedGame source) {
        plies = source.parser.plies();
        if (lengths != null) {
            Board last = source.parser.board();
            boolean mate =
                    !streams.decoding && last.inCheck() && !legal.generate(last).canMove();
            plies = lengths.about(0, 0, 0).flag(mate)
                    ? UNTIL_MATE
                    : lengths.about(1, 0, 0).natural(plies, 2);
        }
    }

    boolean goesOn(Line line) {
        return lengths != null
                ? line.ply < plies && !line.isCheckmate()
                : ends.goesOn(streams.moves, line, line.ply < plies);
    }

    Result result(Line line, Result given) {
        return ends.result(streams.moves, line, given);
    }
}
