package io.plykit.tictactoe.solver.search;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Key;

/**
 * What a position shares with its rotations and reflections, and with those that differ from it only in dead cells.
 *
 * @param symmetry the one that turns the position into the form that the key describes
 * @param key on up to 64 cells that form itself, and on more a hash of it
 */
record CanonicalForm(int symmetry, Key key) {
    /** Gives each dead cell to both sides, and takes the least image of that. */
    static CanonicalForm of(Position position, Symmetries symmetries) {
        Cells dead = position.grid.all.minus(position.live());
        return of(
                position.marks(Side.ATTACKER).or(dead),
                position.marks(Side.DEFENDER).or(dead),
                symmetries);
    }

    /** The least image of some marks. It is quicker, but tells apart positions that differ in dead cells. */
    static CanonicalForm of(Cells attacker, Cells defender, Symmetries symmetries) {
        int least = 0;
        Cells leastImage = attacker;
        for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
            Cells image = symmetries.map(symmetry, attacker);
            if (image.precedes(leastImage)
                    || (image.equals(leastImage)
                            && symmetries.map(symmetry, defender).precedes(symmetries.map(least, defender)))) {
                least = symmetry;
                leastImage = image;
            }
        }
        return new CanonicalForm(least, key(leastImage, symmetries.map(least, defender)));
    }

    static Key key(Cells attacker, Cells defender) {
        long attackerHash = Key.mix(attacker.high());
        long defenderHash = Key.mix(defender.high());
        return new Key(
                attacker.low() ^ Key.mix(attacker.high() + defenderHash),
                defender.low() ^ Key.mix(defender.high() - Key.mix(attackerHash)));
    }
}
