package io.plykit.tictactoe.proof;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A board as one player sees it: the attacker, whose win is in question. It never changes. */
final class Diagram {
    static final char ATTACKER = 'A';
    static final char DEFENDER = 'D';
    private static final char EMPTY = '-';
    private static final char DEAD = '#';
    /** What a line lacks if the other side has a mark in it: more than any number of moves. */
    private static final int CLOSED = Integer.MAX_VALUE;

    private final Rules rules;
    private final char[] cells;

    private Diagram(Rules rules, char[] cells) {
        this.rules = rules;
        this.cells = cells;
    }

    /** The attacker is X or O, and the board is its cells row by row, as X, O and -. */
    static Diagram of(Rules rules, String attacker, String board) {
        Flaw.unless(attacker.matches("[XO]"), "a player is X or O");
        Flaw.unless(board.length() == rules.cells && board.matches("[XO-]*"), "its board does not fit the shape");
        String cells = board.replace(attacker.charAt(0), ATTACKER)
                .replace('X', DEFENDER)
                .replace('O', DEFENDER);
        return new Diagram(rules, cells.toCharArray());
    }

    boolean isEmpty(int cell) {
        return cells[cell] == EMPTY;
    }

    boolean isAttackers(int cell) {
        return cells[cell] == ATTACKER;
    }

    Diagram play(char side, int cell) {
        if (!isEmpty(cell)) {
            throw new Flaw("it plays on cell " + cell + ", which is taken");
        }
        char[] next = cells.clone();
        next[cell] = side;
        return new Diagram(rules, next);
    }

    /** How many more marks a side needs in a line. */
    int lacking(char side, int[] line) {
        int lacking = 0;
        for (int cell : line) {
            if (cells[cell] == EMPTY) {
                lacking++;
            } else if (cells[cell] != side) {
                return CLOSED;
            }
        }
        return lacking;
    }

    boolean hasLine(char side) {
        return rules.lines.stream().anyMatch(line -> lacking(side, line) == 0);
    }

    /** Whether a side has lines that no one move could have completed together, since no cell is in all of them. */
    boolean hadLineBeforeLastMove(char side) {
        int[] inEveryLine = IntStream.range(0, cells.length).toArray();
        for (int[] line : rules.lines) {
            if (lacking(side, line) == 0) {
                inEveryLine = IntStream.of(inEveryLine)
                        .filter(cell -> IntStream.of(line).anyMatch(other -> other == cell))
                        .toArray();
            }
        }
        return inEveryLine.length == 0;
    }

    /** The empty cells of the lines that a side could fill in so many moves. With one move, they are its threats. */
    BitSet cellsInReach(char side, int moves) {
        var found = new BitSet();
        for (int[] line : rules.lines) {
            if (lacking(side, line) <= moves) {
                for (int cell : line) {
                    found.set(cell, isEmpty(cell));
                }
            }
        }
        return found;
    }

    /** The empty cells in some line that a side can still fill. Any other move is a pass, which never helps. */
    BitSet liveMoves() {
        BitSet live = cellsInReach(ATTACKER, rules.cells);
        live.or(cellsInReach(DEFENDER, rules.cells));
        return live;
    }

    /** A name that it shares with its mirror images, and with boards that differ only in cells of no open line. */
    String name() {
        var live = new char[cells.length];
        Arrays.fill(live, DEAD);
        for (int[] line : rules.lines) {
            if (lacking(ATTACKER, line) != CLOSED || lacking(DEFENDER, line) != CLOSED) {
                for (int cell : line) {
                    live[cell] = cells[cell];
                }
            }
        }
        char[] least = live;
        for (int[] symmetry : rules.symmetries) {
            var image = new char[cells.length];
            for (int cell = 0; cell < cells.length; cell++) {
                image[symmetry[cell]] = live[cell];
            }
            least = Arrays.compare(image, least) < 0 ? image : least;
        }
        return new String(least);
    }
}
