package io.plykit.chess.codec.model.moves;

/**
 * How one side has played so far in this game, compared with what {@link TableMoves} expected: how soundly, and which
 * likely moves it has passed over. The network takes both as inputs. It is immutable.
 */
final class PlayerHabits {
    static final PlayerHabits UNKNOWN = new PlayerHabits(new int[0], 6 * 64, 0);

    /**
     * The likely moves of its last turn. Each has the move in bits 0 to 14, its cost in half bits in bits 16 to 19, and
     * in bits 20 and 21 for how many turns before that it was likely too.
     */
    private final int[] offered;

    /** A running mean of how many more bits its moves cost than the likeliest move would have, in 256ths of a bit. */
    final int regret;

    /** How many of its moves were not among the likely ones at all. */
    final int unlikelyMoves;

    PlayerHabits(int[] offered, int regret, int unlikelyMoves) {
        this.offered = offered;
        this.regret = regret;
        this.unlikelyMoves = unlikelyMoves;
    }

    /**
     * 0 if this move was not likely on the last turn. Otherwise 1, plus its cost then, plus 16 for each earlier turn on
     * which it was likely too.
     */
    int passedOver(int move) {
        for (int entry : offered) {
            if ((entry & 0xFFFF) == move) {
                return 1 + (entry >> 16);
            }
        }
        return 0;
    }

    /** Packs a likely move of this turn as an entry of {@link #offered}. */
    int offer(int move, int cost) {
        int before = passedOver(move);
        return move | cost << 16 | (before == 0 ? 0 : Math.min(((before - 1) >> 4) + 1, 3)) << 20;
    }
}
