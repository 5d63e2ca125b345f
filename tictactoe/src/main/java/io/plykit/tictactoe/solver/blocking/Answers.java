package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.blocking.Defences.Option;
import io.plykit.tictactoe.solver.blocking.Defences.StandIn;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Symmetries;
import java.util.ArrayList;
import java.util.List;

/** The answers found so far to the attacker's moves in one position, and the moves that still need one. */
final class Answers {
    private final Defences defences;
    private final CellWeights weights;
    private final Cells undominated;
    /** The symmetries that map the position onto itself. Each turns an answer into another at no cost. */
    private final List<Integer> mirrors = new ArrayList<>();

    private final List<Option> options = new ArrayList<>();
    private Cells unanswered;
    private Cells zone = Cells.NONE;

    Answers(Defences defences, OpenLines lines, CellWeights weights) {
        this.defences = defences;
        this.weights = weights;
        undominated = weights.undominated();
        unanswered = weights.live();
        Symmetries symmetries = defences.symmetries;
        for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
            if (symmetries.map(symmetry, unanswered).equals(unanswered)
                    && lines.key(symmetries, symmetry).equals(lines.key(symmetries, 0))) {
                mirrors.add(symmetry);
            }
        }
    }

    /** The moves that still need an answer of their own. */
    Cells wanted() {
        return unanswered.and(undominated);
    }

    /** Keeps an option if it answers a wanted move, and says whether it does. */
    boolean offer(Option option) {
        if (option.zone().hasAll(wanted())) {
            return false;
        }
        keep(option);
        for (int symmetry : mirrors) {
            if (!defences.symmetries.map(symmetry, option.zone()).hasAll(wanted())) {
                keep(defences.mirrored(symmetry, option));
            }
        }
        return true;
    }

    private void keep(Option option) {
        options.add(option);
        unanswered = unanswered.and(option.zone());
        zone = zone.or(option.zone());
    }

    /**
     * The whole defence, once no move is wanted. A dominated move is answered as a move on its dominator would be, with
     * the two cells exchanged. The defender may then need the dominator, so that joins the zone.
     */
    Defence finish() {
        var standIns = new ArrayList<StandIn>();
        for (int move = unanswered.first(); move >= 0; move = unanswered.after(move)) {
            Cells dominators = weights.dominators(move).and(undominated);
            int substitute = (dominators.meets(zone) ? dominators.and(zone) : dominators).first();
            standIns.add(new StandIn(move, substitute));
            zone = zone.with(substitute);
        }
        return defences.byReplies(options, standIns, zone);
    }
}
