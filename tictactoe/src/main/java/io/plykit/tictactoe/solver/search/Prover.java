package io.plykit.tictactoe.solver.search;

import static io.plykit.tictactoe.solver.grid.Side.ATTACKER;
import static io.plykit.tictactoe.solver.grid.Side.DEFENDER;

import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.blocking.Defence;
import io.plykit.tictactoe.solver.blocking.Defences;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Position;
import io.plykit.tictactoe.solver.grid.Side;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.BusyMoves;
import io.plykit.tictactoe.solver.resources.Key;
import io.plykit.tictactoe.solver.resources.Team;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes the steps that prove what a {@link Search} has found, in the form that docs/proofs.md specifies. It walks the
 * winning or the holding side's strategy, asks the search for each move, and writes a position after those that it
 * leads to. It also walks the moves that the search skipped as dominated, so the checker need not trust that shortcut.
 */
public final class Prover {
    /** Time ran out. The steps written so far are sound, but do not reach the claim. */
    public static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutOfTime() {
            super(null, null, false, false);
        }
    }

    /**
     * What follows a winning move.
     *
     * @param moves the most that the win still takes
     * @param threats the run of threats that beats most replies, each cell after a space
     */
    private record FollowUp(int moves, String threats) {}

    /** The nodes to spend on anything that would only make the proof shorter. */
    private static final long BRIEF_SHARE = 2_000;

    private final Team<Search> searches;
    private final Team<Blockade> blockades;
    private final Symmetries symmetries;
    private final ProofWriter writer;
    /** By position, with the attacker to move: the moves proved enough to win, and those proved too few. */
    private final Map<Key, Integer> enough = new HashMap<>();

    private final Map<Key, Integer> tooFew = new HashMap<>();
    private String attackerName = "X";

    /** Blockades are searched again, with a table of so many bytes, since only now are their steps written down. */
    public Prover(Grid grid, Team<Search> searches, int threads, long bytes, ProofWriter writer) {
        this.searches = searches;
        this.writer = writer;
        symmetries = new Symmetries(grid);
        var defences = new Defences(symmetries, bytes, writer::addStep);
        var busy = new BusyMoves();
        blockades = new Team<>(threads, searches::timeIsUp, budget -> new Blockade(defences, busy, budget));
    }

    /** Proves that the attacker, who is X or O, wins within so many moves, or with {@link Search#UNLIMITED} at all. */
    public void proveWin(String attacker, Position position, Side toMove, int moves) {
        attackerName = attacker;
        if (toMove == ATTACKER) {
            winMoving(position, moves);
        } else {
            winAfterEach(liveMoves(position), position, moves);
        }
    }

    /** Proves that the attacker cannot win within so many moves. */
    public void proveHold(String attacker, Position position, Side toMove, int moves) {
        attackerName = attacker;
        if (toMove == ATTACKER) {
            holdMoving(position, moves);
        } else {
            holdWaiting(position, moves);
        }
    }

    /** Proves a win within the limit, and returns the most moves that it takes. */
    private int winMoving(Position position, int limit) {
        if (!position.threats(ATTACKER).isEmpty()) {
            return 1;
        }
        Key key = CanonicalForm.of(position, symmetries).key();
        int known = enough.getOrDefault(key, Integer.MAX_VALUE);
        if (known <= limit) {
            return known;
        }
        int moves = fewMovesThatWin(position, limit);
        int move = winningMove(position, moves);
        FollowUp followUp = winWaiting(position.after(ATTACKER, move), moves == Search.UNLIMITED ? moves : moves - 1);
        write(heading("wins", position, 1 + followUp.moves()) + " " + move + followUp.threats());
        enough.put(key, 1 + followUp.moves());
        return 1 + followUp.moves();
    }

    private int winningMove(Position position, int moves) {
        int move = moves < Search.UNLIMITED
                ? ask(search -> search.winningMove(position, moves))
                : Wins.attack(searches, position);
        if (move == Search.NO_MOVE) {
            throw new OutOfTime();
        }
        return move;
    }

    /** The fewest moves that win, if they are quickly found, since a shorter win has a smaller proof. */
    private int fewMovesThatWin(Position position, int limit) {
        for (int moves = 2; moves < limit; moves++) {
            int tried = moves;
            Optional<Boolean> wins = searches.ask(BRIEF_SHARE, search -> search.winsMoving(position, tried));
            if (wins.orElse(true)) {
                return wins.isPresent() ? moves : limit;
            }
        }
        return limit;
    }

    /** Proves the win after each reply, but for those that the threats which it returns will beat. */
    private FollowUp winWaiting(Position position, int moves) {
        Cells threats = position.threats(ATTACKER);
        if (threats.size() > 1) {
            return new FollowUp(1, "");
        }
        Position start = threats.isEmpty() ? position : position.after(DEFENDER, threats.first());
        ThreatSequence sequence = start.threats(DEFENDER).isEmpty()
                ? ask(search -> Optional.ofNullable(search.threatSequence(start, moves)))
                        .orElse(null)
                : null;
        if (sequence == null) {
            return new FollowUp(winAfterEach(threats.isEmpty() ? liveMoves(position) : threats, position, moves), "");
        }
        Cells upsets = threats.isEmpty() ? sequence.defences(position).and(liveMoves(position)) : Cells.NONE;
        return new FollowUp(
                Math.max(sequence.length(), winAfterEach(upsets, position, moves)),
                sequence.moves().mapToObj(cell -> " " + cell).collect(Collectors.joining()));
    }

    private int winAfterEach(Cells replies, Position position, int moves) {
        int longest = 0;
        for (int reply = replies.first(); reply >= 0; reply = replies.after(reply)) {
            longest = Math.max(longest, winMoving(position.after(DEFENDER, reply), moves));
        }
        return longest;
    }

    private void holdMoving(Position position, int limit) {
        int moves = usefulMoves(position, limit);
        if (isHarmless(position, moves)) {
            return;
        }
        Key key = CanonicalForm.of(position, symmetries).key();
        if (tooFew.getOrDefault(key, 0) >= moves) {
            return;
        }
        long share = moves < Search.BLOCKADE_DEPTH ? BRIEF_SHARE : Long.MAX_VALUE;
        Optional<Defence> defence = blockades
                .ask(share, blockade -> Optional.ofNullable(blockade.defend(position, moves)))
                .orElse(Optional.empty());
        write(defence.map(found -> heading("blocked", position, moves) + found.text())
                .orElseGet(() -> heading("holds", position, moves) + answerEveryMove(position, moves)));
        tooFew.put(key, moves);
    }

    private String answerEveryMove(Position position, int moves) {
        var answers = new StringBuilder();
        Cells attacks = liveMoves(position);
        for (int attack = attacks.first(); attack >= 0; attack = attacks.after(attack)) {
            int reply = holdWaiting(position.after(ATTACKER, attack), moves - 1);
            if (reply != Search.NO_MOVE) {
                answers.append(' ').append(attack).append(':').append(reply);
            }
        }
        return answers.toString();
    }

    /** Proves that a reply holds, and returns it; or {@link Search#NO_MOVE} if the checker needs to be told of none. */
    private int holdWaiting(Position position, int moves) {
        if (!position.threats(DEFENDER).isEmpty() || isHarmless(position, usefulMoves(position, moves))) {
            return Search.NO_MOVE;
        }
        int reply = Replies.holding(searches, position, moves);
        if (reply == Search.NO_MOVE) {
            throw new OutOfTime();
        }
        holdMoving(position.after(DEFENDER, reply), moves);
        return reply;
    }

    /** Whether the checker sees for itself that the attacker, to move, cannot win in so few moves. */
    private boolean isHarmless(Position position, int moves) {
        if (!position.hasLineInReach(moves)) {
            return true;
        }
        return moves == 2
                && position.threats(ATTACKER).isEmpty()
                && ask(search -> search.threatSequence(position, 2) == null);
    }

    private static int usefulMoves(Position position, int limit) {
        return Math.min(limit, (liveMoves(position).size() + 1) / 2);
    }

    private static Cells liveMoves(Position position) {
        return position.live().and(position.free());
    }

    private <T> T ask(Function<Search, T> question) {
        return searches.ask(Long.MAX_VALUE, question).orElseThrow(OutOfTime::new);
    }

    private String heading(String kind, Position position, int moves) {
        Side x = attackerName.equals("X") ? ATTACKER : DEFENDER;
        String board = position.grid.text(position.marks(x), position.marks(x.other()));
        return kind + " " + attackerName + " " + moves + " " + board;
    }

    private void write(String step) {
        if (searches.timeIsUp()) {
            throw new OutOfTime();
        }
        writer.addStep(step);
    }

    /** The nodes of the blockades that were searched again. */
    public long nodes() {
        return blockades.nodes();
    }
}
