package io.plykit.chess.archive.block;

import io.plykit.chess.Result;
import io.plykit.chess.archive.mixing.Numbers;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.codec.model.EndModel;
import io.plykit.chess.codec.model.Line;
import io.plykit.chess.codec.model.Model;
import org.jspecify.annotations.Nullable;

/** Codes where and how a main line ends. A lean block says where once, before the moves, and another asks at each ply. */
final class Endings {
    private static final long UNTIL_MATE = Long.MAX_VALUE;

    private final Streams streams;
    private final EndModel ends;
    private final @Nullable Numbers lengths;
    private final MoveGenerator legal = new MoveGenerator();
    private long plies;

    Endings(Streams streams, Model model) {
        this.streams = streams;
        ends = new EndModel(model.ends().learningAt(24));
        lengths = streams.lean ? new Numbers(streams.moves, true) : null;
    }

    void begin(SourceGame source) {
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
