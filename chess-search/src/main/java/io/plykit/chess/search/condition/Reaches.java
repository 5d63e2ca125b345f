package io.plykit.chess.search.condition;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game has a position in which all these tests hold. */
public record Reaches(List<PlyTest> tests, Set<Option> options) implements Node {
    /** How the tests are applied. */
    public enum Option {
        /** They may instead all hold in the game with the board mirrored and the colours changed. */
        EITHER_COLOR,
        /** Each may hold at a ply of its own. */
        APART,
        /** They hold in the last position. */
        AT_END,
        /** They may hold in a variation. */
        VARIATIONS,
        /** A placement's castling rights and en passant square are compared, where it names them. */
        EXACT
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /** The test that gives a whole position, if any does. Of several, the last that names the side to move. */
    public PlyTest.@Nullable Placement placement() {
        PlyTest.Placement found = null;
        for (PlyTest test : tests) {
            if (test instanceof PlyTest.Placement placement && (found == null || placement.namesTurn())) {
                found = placement;
            }
        }
        return found;
    }

    @Override
    public boolean needsMoves() {
        return true;
    }
}
