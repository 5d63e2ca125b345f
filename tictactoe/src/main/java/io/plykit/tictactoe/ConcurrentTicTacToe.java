package io.plykit.tictactoe;

import java.util.List;

/**
 * A {@link TicTacToe} that threads can share. Every method is atomic, and the players take turns, player 1 first. So of
 * two moves that race for a square or for a turn, exactly one succeeds.
 */
public final class ConcurrentTicTacToe {
    private final TicTacToe game;

    /** A game on n by n squares, as {@link TicTacToe#TicTacToe(int)}. */
    public ConcurrentTicTacToe(int n) {
        this(Shape.square(n));
    }

    /** A game of this shape. */
    public ConcurrentTicTacToe(Shape shape) {
        this.game = new TicTacToe(shape);
    }

    /**
     * Moves as {@link TicTacToe#move} does, if it is this player's turn.
     *
     * @throws IllegalArgumentException if the square is outside the board or occupied, or the player is not 1 or 2
     * @throws IllegalStateException if the game has ended, or it is the other player's turn
     */
    public int move(int row, int col, int player) {
        synchronized (game) {
            int turn = turn();
            if (turn != 0 && player == 3 - turn) {
                throw new IllegalStateException("it is player " + turn + "'s turn");
            }
            return game.move(row, col, player);
        }
    }

    /**
     * Moves only if exactly {@code ply} moves have been played, so that a late request cannot take a later turn.
     *
     * @throws IllegalArgumentException as {@link #move} does
     * @throws IllegalStateException as {@link #move} does, or if the game is at another ply
     */
    public int moveAt(long ply, int row, int col, int player) {
        synchronized (game) {
            if (ply != game.moveCount()) {
                throw new IllegalStateException("the game is at ply " + game.moveCount() + ", not " + ply);
            }
            return move(row, col, player);
        }
    }

    /** The player to move, or 0 once the game has ended. */
    public int turn() {
        synchronized (game) {
            return game.status() == Status.PLAYING ? 1 + (int) (game.moveCount() % 2) : 0;
        }
    }

    /** See {@link TicTacToe#shape}. */
    public Shape shape() {
        return game.shape();
    }

    /** See {@link TicTacToe#status}. */
    public Status status() {
        synchronized (game) {
            return game.status();
        }
    }

    /** See {@link TicTacToe#winner}. */
    public int winner() {
        synchronized (game) {
            return game.winner();
        }
    }

    /** See {@link TicTacToe#moveCount}. */
    public long moveCount() {
        synchronized (game) {
            return game.moveCount();
        }
    }

    /** See {@link TicTacToe#winningLine}. */
    public List<Square> winningLine() {
        synchronized (game) {
            return game.winningLine();
        }
    }

    /** See {@link TicTacToe#markAt}. */
    public int markAt(int row, int col) {
        synchronized (game) {
            return game.markAt(row, col);
        }
    }
}
