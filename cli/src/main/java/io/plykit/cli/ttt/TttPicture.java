package io.plykit.cli.ttt;

import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.Solution;
import java.util.Map;

/** Draws a board as text, with its rows and columns numbered. Of a large one it shows the part around one square. */
final class TttPicture {
    /** A board of so few squares is shown whole, however long its sides. */
    private static final int ALWAYS_WHOLE = 64;

    private static final int MOST_ROWS = 25;
    private static final int LINE_WIDTH = 80;

    private TttPicture() {}

    static String mark(int player) {
        return String.valueOf(".XO".charAt(player));
    }

    /** An empty square shows its verdict, if it has one. */
    static String of(TicTacToe game, Square focus, Map<Square, Solution> verdicts) {
        int rows = game.shape().rows();
        int cols = game.shape().cols();
        boolean whole = game.shape().squares() <= ALWAYS_WHOLE;
        int height = whole ? rows : Math.min(rows, MOST_ROWS);
        int top = start(focus.row(), height, rows);
        int margin = digits(top + height - 1);
        int cell = 1 + Math.max(verdicts.isEmpty() ? 1 : 3, digits(Math.min(cols - 1, focus.col() + LINE_WIDTH / 2)));
        int width = whole ? cols : Math.min(cols, (LINE_WIDTH - margin) / cell);
        int left = start(focus.col(), width, cols);

        var text = new StringBuilder("\n").append(" ".repeat(margin));
        for (int col = left; col < left + width; col++) {
            text.append(padded(String.valueOf(col), cell));
        }
        for (int row = top; row < top + height; row++) {
            text.append('\n').append(padded(String.valueOf(row), margin));
            for (int col = left; col < left + width; col++) {
                Solution after = verdicts.get(new Square(row, col));
                String shown = after == null
                        ? mark(game.markAt(row, col))
                        : after.winner().isPresent() ? after.toString() : "?";
                text.append(padded(shown, cell));
            }
        }
        if (height < rows || width < cols) {
            text.append("\n(part of " + rows + " rows and " + cols + " columns)");
        }
        return text.append('\n').toString();
    }

    private static int start(int centre, int shown, int length) {
        return Math.max(0, Math.min(centre - shown / 2, length - shown));
    }

    private static int digits(int number) {
        return String.valueOf(number).length();
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
