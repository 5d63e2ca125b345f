package io.plykit.server.rules;

import io.plykit.chess.Color;
import io.plykit.chess.Piece;
import io.plykit.chess.Position;
import io.plykit.chess.Role;
import io.plykit.chess.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whether one side's pieces could ever give mate, with the other side's help. It looks at material only. */
final class MatingMaterial {
    private MatingMaterial() {}

    static boolean suffices(Position position, Color side) {
        var own = new ArrayList<Role>();
        var other = new ArrayList<Role>();
        Set<Integer> bishopShades = new HashSet<>();
        for (Square square : Square.values()) {
            Piece piece = position.pieceAt(square).orElse(null);
            if (piece != null && piece.role() != Role.KING) {
                (piece.color() == side ? own : other).add(piece.role());
                if (piece.role() == Role.BISHOP) {
                    bishopShades.add((square.file() + square.rank()) % 2);
                }
            }
        }
        if (own.isEmpty()) {
            return false;
        } else if (own.equals(List.of(Role.KNIGHT))) {
            // The king must be hemmed in by a piece of its own, and a queen there could always take the knight.
            return other.stream().anyMatch(role -> role != Role.QUEEN);
        } else if (own.stream().allMatch(role -> role == Role.BISHOP)) {
            // Squares of the other shade must be attacked, or filled by a piece that cannot block the check.
            return bishopShades.size() == 2 || other.contains(Role.PAWN) || other.contains(Role.KNIGHT);
        }
        return true;
    }
}
