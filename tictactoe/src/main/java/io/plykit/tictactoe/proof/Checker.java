package io.plykit.tictactoe.proof;

import static io.plykit.tictactoe.proof.Diagram.ATTACKER;
import static io.plykit.tictactoe.proof.Diagram.DEFENDER;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the steps of one board's proof in order, and then checks that they give its value. */
final class Checker {
    private final Rules rules;
    private final String board;
    private final String mover;
    private final DefenceSteps defences;
    private final GameSteps games;

    Checker(String shape, String board) {
        this.board = board;
        rules = new Rules(shape);
        defences = new DefenceSteps(rules);
        games = new GameSteps(rules);
        int lead = board.chars()
                .map(cell -> cell == 'X' ? 1 : cell == 'O' ? -1 : 0)
                .sum();
        Flaw.unless(lead == 0 || lead == 1, "X must have as many marks as O, or one more");
        mover = lead == 0 ? "X" : "O";
        Diagram diagram = Diagram.of(rules, mover, board);
        Flaw.unless(!diagram.hasLine(ATTACKER), "play went on after " + mover + " had won");
        Flaw.unless(
                !diagram.hadLineBeforeLastMove(DEFENDER), "play went on after " + (lead == 0 ? "O" : "X") + " had won");
    }

    void step(int number, String line) {
        String[] parts = line.split(" ", 3);
        Flaw.unless(parts.length == 3 && parts[0].equals(String.valueOf(number)), "it is missing, or cannot be read");
        String kind = parts[1];
        switch (kind) {
            case "replies" -> defences.remember(number, defences.replies(parts[2]));
            case "weights" -> defences.remember(number, defences.weights(words(parts[2])));
            case "mirror" -> defences.remember(number, defences.mirror(words(parts[2])));
            case "wins", "holds", "blocked" -> gameStep(kind, words(parts[2]));
            default -> throw Flaw.unexpected(kind, "a kind of step");
        }
    }

    private void gameStep(String kind, List<String> words) {
        Flaw.unless(words.size() >= 3, "it needs a player, a number of moves and a board");
        int moves = Flaw.number(words.get(1), "a number of moves", 1, rules.cells);
        Diagram diagram = Diagram.of(rules, words.get(0), words.get(2));
        Flaw.unless(!diagram.hasLine(ATTACKER) && !diagram.hasLine(DEFENDER), "its game is over");
        List<String> rest = words.subList(3, words.size());
        switch (kind) {
            case "wins" -> games.wins(diagram, moves, rest);
            case "holds" -> games.holds(diagram, moves, rest);
            default -> games.blocked(diagram, moves, defences.combine(rest));
        }
    }

    void draw() {
        requireNoWin("X", rules.cells);
        // Strategy stealing: if O could force a win on the empty board, X could do the same with a mark to spare.
        if (board.contains("X")) {
            requireNoWin("O", rules.cells);
        }
    }

    /** The player wins, in exactly so many moves if a number is given. */
    void win(String player, @Nullable String exactMoves) {
        Diagram diagram = Diagram.of(rules, player, board);
        int moves = exactMoves == null ? rules.cells : Flaw.number(exactMoves, "a number of moves", 0, rules.cells);
        if (diagram.hasLine(ATTACKER)) {
            Flaw.unless(exactMoves == null || moves == 0, player + " has won already");
            return;
        }
        Flaw.unless(!diagram.hasLine(DEFENDER), player + " has lost already");
        if (player.equals(mover)) {
            Flaw.unless(games.isKnownToWin(diagram, moves), "no step shows that " + player + " wins so");
        } else {
            games.requireWinAfterEveryReply(diagram, moves, List.of());
        }
        if (exactMoves != null) {
            requireNoWin(player, moves - 1);
        }
    }

    private void requireNoWin(String player, int moves) {
        Diagram diagram = Diagram.of(rules, player, board);
        boolean holds = player.equals(mover)
                ? games.isKnownToHold(diagram, moves)
                : games.holdsWithReply(diagram, moves, null)
                        || IntStream.range(0, rules.cells)
                                .anyMatch(cell -> diagram.isEmpty(cell) && games.holdsWithReply(diagram, moves, cell));
        Flaw.unless(
                holds && !diagram.hasLine(ATTACKER),
                "no step shows that " + player + " cannot win"
                        + (moves < rules.cells ? " in " + moves + " moves" : ""));
    }

    private static List<String> words(String text) {
        return Arrays.asList(text.split(" ", -1));
    }
}
