package io.plykit.server.rules;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.TicTacToe;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tic-tac-toe, whose moves are {@code row,col} from 0. */
public final class TicTacToeBoard implements Board {
    private static final Pattern MOVE = Pattern.compile("\\s*+(-?\\d{1,9})\\s*+,\\s*+(-?\\d{1,9})\\s*+");

    private final TicTacToe game;

    TicTacToeBoard(Shape shape) {
        game = new TicTacToe(shape);
    }

    public static Square square(String move) {
        Matcher parts = MOVE.matcher(move);
        if (!parts.matches()) {
            throw new IllegalArgumentException("a move is \"row,col\" on the board, counted from 0");
        }
        return new Square(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String play(String move) {
        Square square = square(move);
        game.move(square.row(), square.col(), (int) (game.moveCount() % 2) + 1);
        return square.toString();
    }

    @Override
    public String spell(int ply, String move) {
        return square(move).toString();
    }

    @Override
    public int plies() {
        return (int) game.moveCount();
    }

    @Override
    public boolean canWin(int seat) {
        return true;
    }

    @Override
    public GameStatus status() {
        return switch (game.status()) {
            case PLAYING -> GameStatus.PLAYING;
            case WON -> new GameStatus(game.winner(), "line");
            case DRAW -> GameStatus.draw("full-board");
        };
    }

    @Override
    public Map<String, Object> describe(int ply) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("rows", game.shape().rows());
        fields.put("cols", game.shape().cols());
        fields.put("k", game.shape().k());
        if (game.winner() != 0 && ply == game.moveCount()) {
            fields.put("line", game.winningLine().stream().map(Square::toString).toList());
        }
        return fields;
    }
}
