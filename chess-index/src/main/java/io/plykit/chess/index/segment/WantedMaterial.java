package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The counts of men that a pattern allows, in the fields of {@link MaterialSets}. It is immutable. */
final class WantedMaterial {
    private static final int PIECE_FIELDS = 8;
    private static final int FIELDS = PIECE_FIELDS + 2;
    private static final int MOST = 15;

    /** For each four bits of the pieces and then of the pawns, one bit for each count that is allowed. */
    private final int[] allowed;

    private final int fewestPieces;
    private final boolean hasExactPieces;

    private WantedMaterial(int[] allowed) {
        this.allowed = allowed;
        int pieces = 0;
        boolean isExact = true;
        for (int field = 0; field < PIECE_FIELDS; field++) {
            pieces |= (Integer.numberOfTrailingZeros(allowed[field]) & MOST) << (4 * field);
            isExact &= Integer.bitCount(allowed[field]) <= 1;
        }
        fewestPieces = pieces;
        hasExactPieces = isExact;
    }

    static WantedMaterial of(PositionPattern pattern) {
        int[] allowed = new int[FIELDS];
        for (int field = 0; field < FIELDS; field++) {
            int most = Math.min(pattern.most(color(field), role(field)), MOST);
            for (int count = pattern.fewest(color(field), role(field)); count <= most; count++) {
                allowed[field] |= 1 << count;
            }
        }
        return new WantedMaterial(allowed);
    }

    /** Whether a pattern asks for any material but that of its pieces on squares. */
    static boolean isAskedBy(PositionPattern pattern) {
        for (int field = 0; field < FIELDS; field++) {
            int color = color(field);
            int role = role(field);
            if (pattern.most(color, role) < PositionPattern.ANY_NUMBER
                    || pattern.fewest(color, role) > Long.bitCount(pattern.squares(color, role))) {
                return true;
            }
        }
        return false;
    }

    private static int color(int field) {
        return field < PIECE_FIELDS ? field / 4 : field - PIECE_FIELDS;
    }

    private static int role(int field) {
        return field < PIECE_FIELDS ? Board.KNIGHT + field % 4 : Board.PAWN;
    }

    /** What each capture that the pattern's side to move might make would leave. */
    List<WantedMaterial> afterCaptures(PositionPattern pattern) {
        var left = new ArrayList<WantedMaterial>();
        for (int field = 0; field < FIELDS; field++) {
            if (allowed[field] > 1 && pattern.allowsTurn(color(field) ^ 1)) {
                int[] fewer = allowed.clone();
                fewer[field] >>= 1;
                left.add(new WantedMaterial(fewer));
            }
        }
        return left;
    }

    /** Whether it sets no upper bound. Nearly all materials then fit, and reading their sets would rule out few games. */
    boolean isBroad() {
        return Arrays.stream(allowed).allMatch(counts -> counts >> MOST != 0);
    }

    /** Whether it allows only one material. */
    boolean isExact() {
        return hasExactPieces && Integer.bitCount(allowed[PIECE_FIELDS]) + Integer.bitCount(allowed[FIELDS - 1]) <= 2;
    }

    /** Whether it allows no pieces but the {@link #fewestPieces}. */
    boolean hasExactPieces() {
        return hasExactPieces;
    }

    int fewestPieces() {
        return fewestPieces;
    }

    boolean allowsPieces(int pieces) {
        for (int field = 0; field < PIECE_FIELDS; field++) {
            if ((allowed[field] >> (pieces >> (4 * field) & MOST) & 1) == 0) {
                return false;
            }
        }
        return true;
    }

    boolean allowsPawns(int pawns) {
        return (allowed[PIECE_FIELDS] >> (pawns & MOST) & allowed[FIELDS - 1] >> (pawns >> 4 & MOST) & 1) != 0;
    }
}
