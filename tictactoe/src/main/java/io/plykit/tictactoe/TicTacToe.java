package io.plykit.tictactoe;

import java.util.List;

/**
 * A game of tic-tac-toe, or of k in a row, on a board of any size.
 *
 * <pre>{@code
 * var game = new TicTacToe(3);
 * game.move(0, 0, 1);   // 0: the game goes on
 * game.move(1, 1, 1);   // 0
 * game.move(2, 2, 1);   // 1: player 1 has won
 * }</pre>
 *
 * A move takes constant time, amortised over the growth of the game's tables. Memory follows the moves played, up to
 * two bits a square and a counter for each line. Turn order is left to the caller. This class is not thread-safe;
 * {@link ConcurrentTicTacToe} is, and keeps turns.
 */
public final class TicTacToe {
    private final Shape shape;
    private final long rows;
    private final long cols;
    private final Marks marks;
    private final Referee referee;
    /** The empty squares, or 0 once the game is won, so that a move tests one field for both endings. */
    private long movesLeft;

    private long unplayed;
    private int winner;
    private List<Square> winningLine = List.of();

    /**
     * A game on n by n squares, won by filling a row, a column or one of the two diagonals.
     *
     * @throws IllegalArgumentException unless n is from 2 to 1,000,000,000
     */
    public TicTacToe(int n) {
        this(Shape.square(n));
    }

    /**
     * A game won by k or more marks in a row: across, down or along any diagonal.
     *
     * @throws IllegalArgumentException if the numbers are outside the limits of a {@link Shape}
     */
    public TicTacToe(int rows, int cols, int k) {
        this(new Shape(rows, cols, k));
    }

    /** A game of this shape. */
    public TicTacToe(Shape shape) {
        this.shape = shape;
        this.rows = shape.rows();
        this.cols = shape.cols();
        this.movesLeft = shape.squares();
        this.marks = new Marks(movesLeft);
        this.referee =
                rows == cols && rows == shape.k() ? new WholeLineReferee(shape.k()) : new RunReferee(shape, marks);
    }

    /**
     * Puts a player's mark on a square. A move that is refused changes nothing.
     *
     * @param player 1 (X) or 2 (O)
     * @return the player if this move wins, or else 0, also on the move that draws
     * @throws IllegalArgumentException if the square is outside the board or occupied, or the player is not 1 or 2
     * @throws IllegalStateException if the game has ended
     */
    public int move(int row, int col, int player) {
        if (movesLeft == 0) {
            throw ended();
        }
        if (player < 1 || player > 2) {
            throw new IllegalArgumentException("the player must be 1 or 2, not " + player);
        }
        if (!marks.claim(index(row, col), player)) {
            throw occupied(row, col);
        }
        movesLeft--;
        Line line = referee.judge(row, col, player);
        if (line == null) {
            return 0;
        }
        winningLine = line;
        winner = player;
        unplayed = movesLeft;
        movesLeft = 0;
        return player;
    }

    /** The board's size, and how many in a row win. */
    public Shape shape() {
        return shape;
    }

    /** Whether the game goes on, is won, or is drawn on a full board. */
    public Status status() {
        if (winner != 0) {
            return Status.WON;
        }
        return movesLeft == 0 ? Status.DRAW : Status.PLAYING;
    }

    /** The player who has won, or 0. */
    public int winner() {
        return winner;
    }

    /** The number of moves played. */
    public long moveCount() {
        return shape.squares() - movesLeft - unplayed;
    }

    /**
     * The squares of the winner's line, from its top (or its left, if it is a row); empty if nobody has won. Of several
     * lines made by one move, it is the first of row, column, diagonal and anti-diagonal. The list cannot be changed.
     */
    public List<Square> winningLine() {
        return winningLine;
    }

    /**
     * The player whose mark is on a square, or 0 if it is empty.
     *
     * @throws IllegalArgumentException if the square is outside the board
     */
    public int markAt(int row, int col) {
        return marks.get(index(row, col));
    }

    private long index(int row, int col) {
        if (Integer.toUnsignedLong(row) >= rows || Integer.toUnsignedLong(col) >= cols) {
            throw outside(row, col);
        }
        return row * cols + col;
    }

    private IllegalArgumentException outside(int row, int col) {
        return new IllegalArgumentException("square " + row + "," + col + " is outside the board: rows are 0 to "
                + (rows - 1) + " and columns 0 to " + (cols - 1));
    }

    private IllegalArgumentException occupied(int row, int col) {
        return new IllegalArgumentException("square " + row + "," + col + " is occupied by player " + markAt(row, col));
    }

    private IllegalStateException ended() {
        return new IllegalStateException(
                "the game is over: " + (winner == 0 ? "it is a draw" : "player " + winner + " has won"));
    }
}
