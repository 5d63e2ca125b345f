module consumer {
    requires io.plykit.chess.codec;
    requires io.plykit.tictactoe;
}
