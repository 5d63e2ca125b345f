package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.blocking.Defences.Form;
import io.plykit.tictactoe.solver.blocking.Defences.Option;
import io.plykit.tictactoe.solver.blocking.Defences.Remembered;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.BusyMoves;
import io.plykit.tictactoe.solver.resources.Key;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a defence that blocks every line of an attacker who is to move, without a threat of the defender's own:
 * the Maker-Breaker game. One instance serves one thread.
 *
 * <p>A defence comes with a zone, the cells that it uses. So a reply that answers one move answers all moves outside
 * its zone, and those are never searched. Most moves are answered by a reply and a {@link Pairing}, and only the rest
 * lead deeper. Only the likeliest replies are tried, so a failure proves nothing.
 */
public final class Blockade {
    /** How many of the likeliest replies are tried for a pairing: before a move is chosen, and after each move. */
    private static final int EARLY_PAIRED_REPLIES = 4;

    private static final int PAIRED_REPLIES = 6;
    /** How many are ranked with care, and searched until one holds. */
    private static final int SEARCHED_REPLIES = 8;

    private final Defences defences;
    private final BusyMoves busy;
    private final Budget budget;
    private final int mostShortage;
    private final GainCache gains = new GainCache();

    public Blockade(Defences defences, BusyMoves busy, Budget budget) {
        this(defences, busy, budget, Integer.MAX_VALUE);
    }

    /** One that gives a position up at once if its {@link Pairing#shortage} is greater than this. */
    public Blockade(Defences defences, BusyMoves busy, Budget budget, int mostShortage) {
        this.mostShortage = mostShortage;
        this.defences = defences;
        this.busy = busy;
        this.budget = budget;
    }

    /** A defence of the lines that the attacker could fill in so many moves, or null if none is found. */
    public @Nullable Defence defend(Position position, int moves) {
        return defend(OpenLines.of(position.grid, position.linesInReach(moves)), Cells.NONE);
    }

    /** Whether a pairing is found that blocks all the attacker's lines, with no search. */
    public boolean isPaired(Position position) {
        OpenLines lines = OpenLines.of(position.grid, position.linesInReach(Cells.CAPACITY));
        return Pairing.of(lines, lines.live(), gains).isComplete();
    }

    /** A defence, or null. One whose zone leaves out cells to {@code avoid} is worth more to the caller. */
    @Nullable
    Defence defend(OpenLines lines, Cells avoid) {
        budget.countNode();
        if (!lines.threats().isEmpty() || lines.allowsFork()) {
            return null;
        }
        CellWeights weights = lines.weigh();
        List<Cells> pairs = lines.freePairs(weights);
        if (!pairs.isEmpty()) {
            Defence rest = defend(lines.afterPairs(pairs), avoid);
            return rest == null ? null : defences.withPairs(pairs, rest);
        }
        Form form = defences.form(lines, weights.live());
        Remembered remembered = defences.recall(form);
        if (remembered != null) {
            return remembered.defence();
        }
        Pairing pairing = Pairing.of(lines, weights.live(), gains);
        if (pairing.isComplete()) {
            return defences.paired(pairing.avoiding(avoid));
        }
        if (lines.areBelowErdosSelfridge()) {
            return defences.byWeights(lines, weights.live());
        }
        if (pairing.shortage() > mostShortage) {
            return null;
        }
        long before = budget.nodes();
        Defence defence = new Branching(lines, weights, pairing).answerEveryMove(form.key());
        defences.remember(form, defence, budget.nodes() - before);
        return defence;
    }

    /** The search of one position in which the attacker's moves must be answered one by one. */
    private final class Branching {
        private final OpenLines lines;
        private final CellWeights weights;
        private final Pairing pairing;
        private final Answers answers;
        /** For each reply tried so far, the pairing if the attacker had passed. No move can make that easier. */
        private final @Nullable Pairing[] afterReply;

        Branching(OpenLines lines, CellWeights weights, Pairing pairing) {
            this.lines = lines;
            this.weights = weights;
            this.pairing = pairing;
            answers = new Answers(defences, lines, weights);
            afterReply = new Pairing[lines.boardCells()];
        }

        @Nullable
        Defence answerEveryMove(Key key) {
            answerWeakMoves();
            while (!answers.wanted().isEmpty()) {
                int move = busy.enter(key, answers.wanted(), weights);
                try {
                    Option option = pairedAnswer(move);
                    option = option != null ? option : searchedAnswer(move);
                    if (option == null) {
                        return null;
                    }
                    answers.offer(option);
                } finally {
                    busy.leave(key, move);
                }
            }
            return answers.finish();
        }

        /** Answers all the moves that a strong reply's pairing can be moved away from. */
        private void answerWeakMoves() {
            Cells replies = answers.wanted();
            for (int tried = 0; tried < EARLY_PAIRED_REPLIES && !replies.isEmpty(); tried++) {
                int reply = weights.heaviest(replies);
                replies = replies.without(reply);
                boolean useful = pairingAfter(reply).isComplete();
                while (useful) {
                    useful = answers.offer(option(reply, pairingAfter(reply)));
                }
            }
        }

        private @Nullable Option pairedAnswer(int move) {
            long[] urgency = lines.weightsAfterAttack(weights, move);
            Cells replies = weights.live().without(move);
            for (int tried = 0; tried < PAIRED_REPLIES && !replies.isEmpty(); tried++) {
                int reply = CellWeights.heaviest(urgency, replies);
                replies = replies.without(reply);
                if (pairingAfter(reply).isComplete()) {
                    budget.countNode();
                    Pairing attacked = pairingAfter(reply).afterAttack(move);
                    if (attacked.isComplete()) {
                        return option(reply, attacked);
                    }
                }
            }
            return null;
        }

        private Option option(int reply, Pairing complete) {
            return new Option(
                    reply, defences.paired(complete.avoiding(answers.wanted().without(reply))));
        }

        private Pairing pairingAfter(int reply) {
            Pairing found = afterReply[reply];
            if (found == null) {
                budget.countNode();
                found = pairing.afterBlock(reply);
                afterReply[reply] = found;
            }
            return found;
        }

        private @Nullable Option searchedAnswer(int move) {
            OpenLines next = lines.afterAttack(move);
            Cells threats = next.threats();
            if (!threats.isEmpty()) {
                return firstThatHolds(List.of(threats.first()), next);
            }
            List<Integer> replies = likelyReplies(next);
            // Another order of the same moves may have been searched already, and that beats any ranking.
            for (int reply : replies) {
                OpenLines after = next.afterBlock(reply);
                Remembered remembered = defences.recall(defences.form(after, after.live()));
                Defence then = remembered == null ? null : remembered.defence();
                if (then != null) {
                    return new Option(reply, then);
                }
            }
            return firstThatHolds(easiestFirst(replies, next), next);
        }

        private @Nullable Option firstThatHolds(List<Integer> replies, OpenLines attacked) {
            for (int reply : replies) {
                Defence then = defend(attacked.afterBlock(reply), answers.wanted());
                if (then != null) {
                    return new Option(reply, then);
                }
            }
            return null;
        }
    }

    /** The heaviest replies, without those that leave the attacker a move that makes two threats. */
    private static List<Integer> likelyReplies(OpenLines attacked) {
        CellWeights weights = attacked.weigh();
        boolean mustPreventFork = attacked.allowsFork();
        var replies = new ArrayList<Integer>();
        Cells untried = weights.undominated();
        for (int tried = 0; tried < SEARCHED_REPLIES && !untried.isEmpty(); tried++) {
            int reply = weights.heaviest(untried);
            untried = untried.without(reply);
            if (!mustPreventFork || !attacked.afterBlock(reply).allowsFork()) {
                replies.add(reply);
            }
        }
        return replies;
    }

    /** Sorts replies by the size of the search that each promises. */
    private List<Integer> easiestFirst(List<Integer> replies, OpenLines attacked) {
        if (replies.size() < 2) {
            return replies;
        }
        Pairing pairing = Pairing.of(attacked, attacked.live(), gains);
        var difficulty = new Difficulty(attacked);
        var ranked = new ArrayList<RankedReply>();
        for (int reply : replies) {
            budget.countNode();
            ranked.add(new RankedReply(reply, pairing.shortageAfterBlock(reply) + difficulty.afterReply(reply)));
        }
        return ranked.stream()
                .sorted(Comparator.comparingDouble(RankedReply::difficulty))
                .map(RankedReply::cell)
                .toList();
    }

    private record RankedReply(int cell, float difficulty) {}
}
