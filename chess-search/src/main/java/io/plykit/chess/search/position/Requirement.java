package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.PositionPattern;
import java.util.List;

/**
 * What a game's main line must have, somewhere, if an expression is to hold in it. An index can tell which games meet
 * such a requirement, so only those are replayed. Colours, roles and squares are as {@link PositionPattern} has them.
 */
public sealed interface Requirement {
    /** Every game meets it. */
    Requirement NONE = new AllOf(List.of());

    /** The requirement on the game with the board mirrored and the colours changed. */
    Requirement mirrored();

    /** Every part is met, each at a ply of its own. */
    record AllOf(List<Requirement> parts) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new AllOf(parts.stream().map(Requirement::mirrored).toList());
        }
    }

    /** Some part is met. */
    record AnyOf(List<Requirement> parts) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new AnyOf(parts.stream().map(Requirement::mirrored).toList());
        }
    }

    /** A man of this kind stands on one of some squares at some ply. */
    record Stood(int color, int role, long squares) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new Stood(color ^ 1, role, Long.reverseBytes(squares));
        }
    }

    /** A pattern holds at some ply. */
    record Fits(PositionPattern pattern) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new Fits(pattern.mirrored());
        }
    }

    /** A pawn of this colour promotes. */
    record Promotes(int color) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new Promotes(color ^ 1);
        }
    }

    /** A colour has one of the {@link io.plykit.chess.index.segment.GameEvents}. */
    record HasEvent(int color, int event) implements Requirement {
        @Override
        public Requirement mirrored() {
            return new HasEvent(color ^ 1, event);
        }
    }
}
