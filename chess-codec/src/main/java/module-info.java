/** Short codes for chess games, positions and clocks. */
@SuppressWarnings("module")
module io.plykit.chess.codec {
    requires transitive io.plykit.chess;

    exports io.plykit.chess.codec;
    exports io.plykit.chess.codec.entropy to
            io.plykit.chess.archive;
    exports io.plykit.chess.codec.model to
            io.plykit.chess.archive;
    exports io.plykit.chess.codec.model.clocks to
            io.plykit.chess.archive;
    exports io.plykit.chess.codec.model.ends to
            io.plykit.chess.archive;
    exports io.plykit.chess.codec.model.moves to
            io.plykit.chess.archive;
}
