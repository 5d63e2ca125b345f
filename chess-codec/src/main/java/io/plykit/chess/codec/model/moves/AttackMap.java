package io.plykit.chess.codec.model.moves;

import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;

/** What one side attacks, and what that is worth. */
final class AttackMap {
    long byPawns;
    long byKnights;
    long byBishops;
    long byRooks;
    long byQueens;
    long once;
    long twice;

    /** After {@link #assess}: the enemy pieces that this side can take at a profit. */
    long prey;

    /** After {@link #assess}: the largest profit, from 0 for none to 7 for a whole queen, and the second largest. */
    int gain;

    int secondGain;

    private long side;

    void map(Board board, boolean ours) {
        side = ours ? board.ours : board.theirs;
        long occupied = board.occupied();
        long ahead = ours ? (board.pawns & side) << 8 : (board.pawns & side) >>> 8;
        byPawns = Attacks.west(ahead) | Attacks.east(ahead);
        once = byPawns;
        twice = Attacks.west(ahead) & Attacks.east(ahead);
        byKnights = 0;
        byBishops = 0;
        byRooks = 0;
        byQueens = 0;
        // A slider sees through its own side's sliders of the same line, so that a battery counts twice.
        long diagonalBlockers = occupied & ~(side & (board.bishops | board.queens));
        long straightBlockers = occupied & ~(side & (board.rooks | board.queens));
        for (long set = board.knights & side; set != 0; set &= set - 1) {
            byKnights |= add(Attacks.knight(numberOfTrailingZeros(set)));
        }
        for (long set = board.bishops & side; set != 0; set &= set - 1) {
            byBishops |= add(Attacks.bishop(numberOfTrailingZeros(set), diagonalBlockers));
        }
        for (long set = board.rooks & side; set != 0; set &= set - 1) {
            byRooks |= add(Attacks.rook(numberOfTrailingZeros(set), straightBlockers));
        }
        for (long set = board.queens & side; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            byQueens |= add(Attacks.bishop(from, diagonalBlockers) | Attacks.rook(from, straightBlockers));
        }
        add(Attacks.king(numberOfTrailingZeros(board.kings & side)));
    }

    private long add(long attacks) {
        twice |= once & attacks;
        once |= attacks;
        return attacks;
    }

    void assess(Board board, AttackMap enemy) {
        long targets = enemy.side & once & ~board.kings;
        long free =
                targets & (~enemy.once | (twice & ~enemy.twice & Attacks.king(enemy.king(board)) & ~enemy.byPieces()));
        long byMinors = byKnights | byBishops;
        long minors = board.knights | board.bishops;
        long outnumbered = targets & twice & ~enemy.twice & (byPawns | byMinors | ~enemy.byPawns);
        prey = 0;
        gain = 0;
        secondGain = 0;
        rank(7, free & board.queens);
        rank(6, targets & board.queens & (byPawns | byMinors | byRooks));
        rank(5, board.rooks & (free | (targets & byPawns)));
        rank(4, minors & (free | (targets & byPawns)));
        rank(3, (targets & board.rooks & byMinors) | (outnumbered & ~board.pawns & (byMinors | ~minors)));
        rank(2, free);
        rank(1, outnumbered & (byPawns | ~enemy.byPawns));
    }

    private void rank(int profit, long pieces) {
        long fresh = pieces & ~prey;
        prey |= fresh;
        int count = Long.bitCount(fresh);
        secondGain = Math.max(secondGain, count > (gain == 0 ? 1 : 0) ? profit : 0);
        gain = Math.max(gain, count > 0 ? profit : 0);
    }

    private long byPieces() {
        return byPawns | byKnights | byBishops | byRooks | byQueens;
    }

    private int king(Board board) {
        return numberOfTrailingZeros(board.kings & side);
    }

    /** 0 with no safe check to give, 1 with one, 2 with more, 3 with a queen's that leaves the king hardly a square. */
    int checks(Board board, AttackMap enemy) {
        int king = enemy.king(board);
        long diagonal = Attacks.bishop(king, board.occupied());
        long straight = Attacks.rook(king, board.occupied());
        long heavy = (straight & byRooks) | ((diagonal | straight) & byQueens);
        long all = (heavy | (diagonal & byBishops) | (Attacks.knight(king) & byKnights)) & ~side;
        long safe = all & (~enemy.once | (twice & ~enemy.byPieces()));
        long flights = Attacks.king(king) & ~enemy.side & ~once;
        boolean deadly =
                (safe & byQueens & Attacks.king(king)) != 0 || ((safe & heavy) != 0 && (flights & ~straight) == 0);
        return deadly ? 3 : Math.min(Long.bitCount(safe), 2);
    }
}
