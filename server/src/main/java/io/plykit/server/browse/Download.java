package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.archive.GameWriter;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.scan.Scan;
import io.plykit.server.http.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;

/**
 * The matching games' own bytes, written as they are found and no faster than the client reads. The answer begins with
 * the first match, so a fault before that is still an ordinary refusal.
 */
final class Download {
    static final String PGN = "application/x-chess-pgn";

    private final Context context;
    private @Nullable GameWriter writer;

    Download(Context context) {
        this.context = context;
    }

    /** Tells the browser to save the answer as a file. */
    static Context asAttachment(Context context, String name) {
        return context.header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    /** Sends the games, runs {@code afterBatch} whenever the client has taken some, and returns how many matched. */
    long send(SearchRequest request, Snapshot snapshot, Scan scan, Runnable afterBatch) throws IOException {
        Scan.Sink<List<byte[]>> write = games -> {
            requireIntact(snapshot);
            for (byte[] game : games) {
                begun().addGame(game);
            }
            afterBatch.run();
        };
        long matches = 0;
        if (!Reply.headersOnly(context)) {
            matches = request.isPaged()
                    ? scan.page(
                                    request.forList(),
                                    request.offset(),
                                    request.limit(Integer.MAX_VALUE),
                                    Download::texts,
                                    write)
                            .matches()
                    : scan.run(request.forList(), Download::texts, write).matches();
        }
        requireIntact(snapshot);
        begun().finish();
        return matches;
    }

    private static void requireIntact(Snapshot snapshot) {
        if (!snapshot.isIntact()) {
            throw GameCollection.beingWritten();
        }
    }

    private static List<byte[]> texts(Matches matches) throws IOException {
        var texts = new ArrayList<byte[]>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            texts.add(matches.wholeText(match));
        }
        return texts;
    }

    private GameWriter begun() throws IOException {
        if (writer == null) {
            asAttachment(context, "games.pgn")
                    .contentType(PGN)
                    .header("Cache-Control", "no-store")
                    .header("X-Content-Type-Options", "nosniff");
            writer = GameWriter.ofPgn(context.res().getOutputStream());
        }
        return writer;
    }

    /** Drops the connection if it is too late for a refusal, so that the client cannot take a part for the whole. */
    boolean breakOffIfBegun() {
        if (writer != null) {
            ServletContextRequest.getServletContextRequest(context.req())
                    .getServletChannel()
                    .abort(new IOException("the download was broken off"));
        }
        return writer != null;
    }
}
