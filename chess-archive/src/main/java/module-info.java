/** Files of games: archives of whole PGN collections, byte for byte, and PGN however it is compressed. */
@SuppressWarnings("module")
module io.plykit.chess.archive {
    requires transitive io.plykit.chess;
    requires io.plykit.chess.codec;
    requires com.github.luben.zstd_jni;
    requires org.apache.commons.compress;
    requires org.tukaani.xz;

    exports io.plykit.chess.archive;
    exports io.plykit.chess.archive.reading;
    exports io.plykit.chess.archive.container to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.files to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.format to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.pipeline to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.batch to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.text to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.source to
            io.plykit.chess.index,
            io.plykit.chess.search;
    exports io.plykit.chess.archive.format.indexed to
            io.plykit.chess.index;
    exports io.plykit.chess.archive.format.indexed.moves to
            io.plykit.chess.index,
            io.plykit.chess.search;

    uses io.plykit.chess.archive.files.IndexUpkeep;
}
