package consumer;

import io.plykit.chess.Game;
import io.plykit.chess.codec.GameCodec;
import io.plykit.tictactoe.TicTacToe;

public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Game game = Game.start().play("e4").play("c5");
        boolean works = GameCodec.best().encode(game).decode().equals(game) && new TicTacToe(3).move(1, 1, 1) == 0;
        System.exit(works ? 0 : 1);
    }
}
