package io.plykit.tictactoe.proof;

import static io.plykit.tictactoe.proof.Diagram.ATTACKER;
import static io.plykit.tictactoe.proof.Diagram.DEFENDER;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The steps about boards on which the attacker is to move: that it wins within so many moves of its own, or that it
 * cannot. A step is recorded only once it is checked, so none can lean on itself or on a later one.
 */
final class GameSteps {
    private final Rules rules;
    /** By a board's name: the fewest moves proved to win, and the most proved not to. */
    private final Map<String, Integer> enough = new HashMap<>();

    private final Map<String, Integer> tooFew = new HashMap<>();

    GameSteps(Rules rules) {
        this.rules = rules;
    }

    /** The attacker plays the plan's first cell. The rest is a run of threats, for the replies that have no step. */
    void wins(Diagram board, int moves, List<String> words) {
        List<Integer> plan = words.stream().map(rules::cell).toList();
        Flaw.unless(!plan.isEmpty(), "it names no move");
        Diagram next = board.play(ATTACKER, plan.get(0));
        if (!next.hasLine(ATTACKER)) {
            requireWinAfterEveryReply(next, moves - 1, plan.subList(1, plan.size()));
        }
        enough.merge(board.name(), moves, Math::min);
    }

    void requireWinAfterEveryReply(Diagram board, int moves, List<Integer> threats) {
        Flaw.unless(board.cellsInReach(DEFENDER, 1).isEmpty(), "the other side completes a line first");
        BitSet replies = board.liveMoves();
        Flaw.unless(!replies.isEmpty(), "no line is left to win with");
        for (int reply : replies.stream().toArray()) {
            Diagram next = board.play(DEFENDER, reply);
            if (!winsByThreats(next, moves, threats) && !isKnownToWin(next, moves)) {
                throw new Flaw("no win is shown after the reply on cell " + reply);
            }
        }
    }

    boolean isKnownToWin(Diagram board, int moves) {
        return winsByThreats(board, moves, List.of()) || enough.getOrDefault(board.name(), Integer.MAX_VALUE) <= moves;
    }

    /** Plays these moves, each a threat that the defender blocks, until the attacker can complete a line. */
    private static boolean winsByThreats(Diagram start, int moves, List<Integer> threats) {
        Diagram board = start;
        for (int played = 0; played < moves; played++) {
            if (!board.cellsInReach(ATTACKER, 1).isEmpty()) {
                return true;
            }
            if (played == threats.size() || !board.isEmpty(threats.get(played))) {
                return false;
            }
            board = board.play(ATTACKER, threats.get(played));
            int block = board.cellsInReach(ATTACKER, 1).nextSetBit(0);
            if (block < 0 || !board.cellsInReach(DEFENDER, 1).isEmpty()) {
                return false;
            }
            board = board.play(DEFENDER, block);
        }
        return false;
    }

    /** A defence blocks every line that the attacker could fill in its moves. */
    void blocked(Diagram board, int moves, Defence defence) {
        Flaw.unless(defence.zone().stream().noneMatch(board::isAttackers), "its defence needs a cell of the attacker");
        for (int line = 0; line < rules.lines.size(); line++) {
            int[] cells = rules.lines.get(line);
            if (board.lacking(ATTACKER, cells) <= moves && !defence.blocked().get(line)) {
                throw new Flaw("its defence does not block the line " + Arrays.toString(cells));
            }
        }
        tooFew.merge(board.name(), moves, Math::max);
    }

    /** Every move of the attacker has a reply, {@code move:reply}, or needs none. */
    void holds(Diagram board, int moves, List<String> words) {
        var replies = new HashMap<Integer, Integer>();
        for (String word : words) {
            String[] cells = word.split(":", -1);
            Flaw.unless(cells.length == 2, "an answer is move:reply");
            replies.put(rules.cell(cells[0]), rules.cell(cells[1]));
        }
        Flaw.unless(board.cellsInReach(ATTACKER, 1).isEmpty(), "the attacker completes a line at once");
        for (int move : board.liveMoves().stream().toArray()) {
            if (!holdsWithReply(board.play(ATTACKER, move), moves - 1, replies.get(move))) {
                throw new Flaw("it shows no reply that holds after a move on cell " + move);
            }
        }
        tooFew.merge(board.name(), moves, Math::max);
    }

    /** The defender completes a line if it can. Otherwise it plays this reply, or passes if there is none. */
    boolean holdsWithReply(Diagram board, int moves, @Nullable Integer reply) {
        return !board.cellsInReach(DEFENDER, 1).isEmpty()
                || isKnownToHold(reply == null ? board : board.play(DEFENDER, reply), moves);
    }

    boolean isKnownToHold(Diagram board, int limit) {
        // The defender can take every other live cell, so more moves than this are of no use.
        int moves = Math.min(limit, (board.liveMoves().cardinality() + 1) / 2);
        BitSet inReach = board.cellsInReach(ATTACKER, moves);
        if (inReach.isEmpty()) {
            return true;
        }
        // A win in two moves needs a threat that stands already, or a move that makes two.
        boolean noFork = moves == 2
                && board.cellsInReach(ATTACKER, 1).isEmpty()
                && inReach.stream()
                        .allMatch(cell -> board.play(ATTACKER, cell)
                                        .cellsInReach(ATTACKER, 1)
                                        .cardinality()
                                < 2);
        return noFork || tooFew.getOrDefault(board.name(), 0) >= moves;
    }
}
