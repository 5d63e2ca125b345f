/** The index of an archive: writing it, checking it, and look-ups that give sets of games. Searches use it unasked. */
@SuppressWarnings("module")
module io.plykit.chess.index {
    requires transitive io.plykit.chess.archive;

    exports io.plykit.chess.index to
            io.plykit.chess.search;
    exports io.plykit.chess.index.segment to
            io.plykit.chess.search;
    exports io.plykit.chess.index.storage to
            io.plykit.chess.search;
}
