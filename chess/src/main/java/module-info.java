/** The rules of chess and Chess960, FEN, SAN, UCI and PGN. */
@SuppressWarnings("module")
module io.plykit.chess {
    requires static transitive org.jspecify;

    exports io.plykit.chess;
    exports io.plykit.chess.pgn;
    exports io.plykit.chess.bitboard to
            io.plykit.chess.codec,
            io.plykit.chess.archive,
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.openings to
            io.plykit.chess.archive,
            io.plykit.chess.search;
    exports io.plykit.chess.pgn.visitor to
            io.plykit.chess.archive,
            io.plykit.chess.search;
    exports io.plykit.chess.pgn.comments to
            io.plykit.chess.archive,
            io.plykit.chess.search;
    exports io.plykit.chess.pgn.syntax to
            io.plykit.chess.archive,
            io.plykit.chess.search;
}
