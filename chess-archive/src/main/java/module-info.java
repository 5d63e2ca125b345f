/** Archives of whole PGN collections, byte for byte. */
module io.plykit.chess.archive {
    requires transitive io.plykit.chess;
    requires io.plykit.chess.codec;
    requires com.github.luben.zstd_jni;
    requires org.apache.commons.compress;

    exports io.plykit.chess.archive;
}
