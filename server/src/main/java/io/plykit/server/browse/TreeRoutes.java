package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.pgn.PgnWriter;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.server.http.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The downloads of the matches' openings: as one PGN game with variations, and as a Polyglot book. */
final class TreeRoutes {
    private static final int DEEPEST = 200;
    private static final int USUAL_DEPTH = 8;

    /** A download is made whole before it is sent, so that a failure is an ordinary refusal. */
    private static final int MOST_BYTES = 32 << 20;

    private interface TreeWriter {
        void write(Search files, Query query, int depth, long fewestGames, OutputStream out) throws IOException;
    }

    private final Searches searches;

    TreeRoutes(Searches searches) {
        this.searches = searches;
    }

    void register(RoutesConfig routes) {
        routes.get(
                "/api/collection/tree", context -> send(context, "repertoire.pgn", Download.PGN, TreeRoutes::writePgn));
        routes.get(
                "/api/collection/book",
                context -> send(context, "repertoire.bin", "application/octet-stream", Search::book));
    }

    private static void writePgn(Search files, Query query, int depth, long fewestGames, OutputStream out)
            throws IOException {
        try (var writer = new PgnWriter(out)) {
            writer.write(files.tree(query, depth, fewestGames));
        }
    }

    private void send(Context context, String name, String type, TreeWriter writer) throws Exception {
        var request = new SearchRequest(context, "depth", "min-games");
        int depth = (int) request.number("depth", 1, DEEPEST, USUAL_DEPTH);
        long fewestGames = request.number("min-games", 1, Long.MAX_VALUE, 1);
        byte[] file = searches.run(context, request, searches.downloads, files -> {
            var bytes = new BoundedBytes();
            writer.write(files, request.unsorted(), depth, fewestGames, bytes);
            return bytes.toByteArray();
        });
        Reply.fresh(Download.asAttachment(context, name), 200, type, file);
    }

    private static final class BoundedBytes extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (size() + length > MOST_BYTES) {
                throw SearchRequest.refusal("depth", "gives a file of more than 32 MB; lower it, or raise min-games");
            }
            super.write(bytes, from, length);
        }
    }
}
