package io.plykit.tictactoe.solver.grid;

/** What an open line weighs, by whose it is and by how many cells it lacks. */
public final class LineWeights {
    private static final int GEOMETRIC_LENGTHS = 24;
    private static final int LACKING_TWO = 1 << 22;

    /** A line of either side weighs half as much for each cell that it lacks. */
    public static final LineWeights HALVING = geometric(0.5, 1, 0.5);

    private final int[] attacker;
    private final int[] defender;

    /** Each array starts with the weight of a line that lacks one cell. Its last stands for all longer lines too. */
    public LineWeights(int[] attacker, int[] defender) {
        this.attacker = attacker.clone();
        this.defender = defender.clone();
    }

    /**
     * Weights that fall by a ratio for each further cell that a line lacks.
     *
     * @param defenderScale of lines that lack two cells, how many of the attacker's weigh as much as the defender's
     */
    public static LineWeights geometric(double attackerRatio, int defenderScale, double defenderRatio) {
        return new LineWeights(
                falling(LACKING_TWO, attackerRatio), falling(LACKING_TWO * defenderScale, defenderRatio));
    }

    private static int[] falling(int lackingTwo, double ratio) {
        var weights = new int[GEOMETRIC_LENGTHS];
        double weight = lackingTwo / ratio;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (int) Math.ceil(weight);
            weight *= ratio;
        }
        return weights;
    }

    /** For each line, how much a mark of this side in it would move {@link Position#balance} that side's way. */
    public LineWeights gainsFor(Side mover) {
        var gains = new int[(mover == Side.ATTACKER ? attacker : defender).length + 1];
        for (int lacking = 2; lacking <= gains.length; lacking++) {
            gains[lacking - 1] = Math.max(0, of(mover, lacking - 1) - of(mover, lacking));
        }
        return mover == Side.ATTACKER ? new LineWeights(gains, defender) : new LineWeights(attacker, gains);
    }

    public int of(Side side, int lacking) {
        int[] weights = side == Side.ATTACKER ? attacker : defender;
        return weights[Math.min(lacking, weights.length) - 1];
    }
}
