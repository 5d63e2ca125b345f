/** Searches and an opening explorer, over PGN files and archives. */
@SuppressWarnings("module")
module io.plykit.chess.search {
    requires transitive io.plykit.chess.archive;
    requires io.plykit.chess.index;
    requires com.github.benmanes.caffeine;
    requires de.siegmar.fastcsv;
    requires re2j;

    exports io.plykit.chess.search;
    exports io.plykit.chess.search.filter;
    exports io.plykit.chess.search.notes;
    exports io.plykit.chess.search.table;

    provides io.plykit.chess.archive.files.IndexUpkeep with
            io.plykit.chess.search.indexed.IndexUpdates;
}
