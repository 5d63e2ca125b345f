package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Lines;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Computer;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One game of {@code ttt play}: what is asked, and what is answered. */
final class TttDialogue {
    static final String INSTRUCTIONS = "Type a move as 'row col', counting from 0, or hint, undo or quit.";

    private static final Pattern MOVE = Pattern.compile("\\(?\\h*+(-?\\d++)[\\h,;]++(-?\\d++)\\h*+\\)?");
    private static final Duration THINKING = Duration.ofMillis(700);

    private final Console console;
    private final Shape shape;
    private final int computer;
    private final List<Square> moves = new ArrayList<>();
    private TicTacToe game;

    /** {@code computer} is the player that it takes, or 0. */
    TttDialogue(Console console, Shape shape, int computer) {
        this.console = console;
        this.shape = shape;
        this.computer = computer;
        this.game = new TicTacToe(shape);
    }

    void run() throws IOException {
        var lines = new Lines(console);
        console.println(shape.k() + " in a row wins. " + INSTRUCTIONS);
        draw(Map.of());
        while (game.status() == Status.PLAYING) {
            if (turn() == computer) {
                console.flush();
                play(Computer.move(shape, moves, THINKING));
            } else if (!ask(lines)) {
                console.println("The game is left unfinished.");
                return;
            }
        }
        console.println(game.winner() == 0 ? "It is a draw." : TttPicture.mark(game.winner()) + " wins.");
    }

    /** Takes one line from the player. Returns false if there will be no more. */
    private boolean ask(Lines lines) throws IOException {
        console.println(TttPicture.mark(turn()) + " to move:");
        try {
            String line = lines.next();
            switch (line == null ? "quit" : line.toLowerCase(Locale.ROOT)) {
                case "quit", "q", "exit" -> {
                    return false;
                }
                case "hint", "h" -> hint();
                case "undo", "u" -> undo();
                case "help", "?", "" -> console.println(INSTRUCTIONS);
                default -> play(square(String.valueOf(line)));
            }
        } catch (IllegalArgumentException | Failure e) {
            console.flush();
            console.warn(String.valueOf(e.getMessage()));
        }
        return true;
    }

    private static Square square(String line) {
        Matcher move = MOVE.matcher(line);
        if (!move.matches()) {
            throw new Failure("that is not a move. " + INSTRUCTIONS);
        }
        try {
            return new Square(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2)));
        } catch (NumberFormatException e) {
            throw new Failure("that square is outside the board", e);
        }
    }

    private void play(Square move) {
        int player = turn();
        game.move(move.row(), move.col(), player);
        moves.add(move);
        console.println(TttPicture.mark(player) + " plays " + move.row() + " " + move.col() + ".");
        draw(Map.of());
    }

    private void undo() {
        int kept = moves.size() - (computer == 0 ? 1 : 2);
        if (kept < 0) {
            throw new Failure("there is no move of yours to undo");
        }
        moves.subList(kept, moves.size()).clear();
        game = new TicTacToe(shape);
        moves.forEach(move -> game.move(move.row(), move.col(), turn()));
        draw(Map.of());
    }

    private void hint() {
        console.flush();
        if (shape.squares() <= Board.MAX_SQUARES) {
            Board board = Board.empty(shape);
            for (Square move : moves) {
                board = board.play(move);
            }
            draw(new Solver().solveMoves(board, THINKING));
            console.println("After each move: Xn or On, that side wins in n more moves; X or O, it wins in an unknown"
                    + " number; D, a draw; ?, not proved in time.");
        }
        Square move = Computer.move(shape, moves, THINKING);
        console.println("Hint: " + move.row() + " " + move.col());
    }

    private void draw(Map<Square, Solution> verdicts) {
        Square focus = moves.isEmpty() ? new Square(0, 0) : moves.get(moves.size() - 1);
        console.println(TttPicture.of(game, focus, verdicts));
    }

    private int turn() {
        return 1 + (int) (game.moveCount() % 2);
    }
}
