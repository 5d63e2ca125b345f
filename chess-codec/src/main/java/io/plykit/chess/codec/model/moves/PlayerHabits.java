package io.plykit.chess.codec.model.moves;

/** What one side has shown of itself so far, measured by the {@code fast} model. It is immutable. */
final class PlayerHabits {
    static final PlayerHabits UNKNOWN = new PlayerHabits(new int[0], 6 * 64, 0);

    /** The candidates of its last turn: the move in bits 0-14, its cost in bits 16-19, earlier turns on offer above. */
    private final int[] offered;

    /** A running mean of how much dearer its moves were than the likeliest, in 256ths of a bit. */
    final int regret;

    /** How many of its moves were no candidates at all. */
    final int oddities;

    PlayerHabits(int[] offered, int regret, int oddities) {
        this.offered = offered;
        this.regret = regret;
        this.oddities = oddities;
    }

    /** 0 if the move was no candidate last turn, or else 1 + its cost then + 16 times the turns before that. */
    int declined(int move) {
        for (int entry : offered) {
            if ((entry & 0xFFFF) == move) {
                return 1 + (entry >> 16);
            }
        }
        return 0;
    }

    /** The entry that records a candidate of this turn. */
    int offer(int move, int cost) {
        int before = declined(move);
        return move | cost << 16 | (before == 0 ? 0 : Math.min(((before - 1) >> 4) + 1, 3)) << 20;
    }
}
