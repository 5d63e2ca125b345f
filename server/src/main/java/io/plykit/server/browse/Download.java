package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.archive.GameWriter;
import io.plykit.chess.search.Cleaning;
import io.plykit.chess.search.Search;
import io.plykit.server.http.Reply;
import java.io.IOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;

/**
 * The matching games' own bytes, less what {@code strip} names, written as they are found and no faster than the client reads. The answer begins with
 * the first match, so a fault before that is still an ordinary refusal.
 */
final class Download {
    static final String PGN = "application/x-chess-pgn";

    private static final int MOST_SORTED = 100_000;

    private final Context context;
    private @Nullable GameWriter writer;

    Download(Context context) {
        this.context = context;
    }

    /** Tells the browser to save the answer as a file. */
    static Context asAttachment(Context context, String name) {
        return context.header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    /** Sends the games, runs {@code afterGame} whenever the client has taken one, and returns how many matched. */
    long send(SearchRequest request, Search files, Runnable afterGame) throws IOException {
        long size = request.number("limit", 0, Integer.MAX_VALUE, Long.MAX_VALUE);
        if (request.isSorted() && size > MOST_SORTED && (size != Long.MAX_VALUE || request.offset() > 0)) {
            throw SearchRequest.refusal("limit", "must be at most " + MOST_SORTED + " for a sorted page of games");
        }
        Cleaning cleaning = cleaningOf(request);
        long matches = Reply.headersOnly(context)
                ? 0
                : files.forEachText(request.forList(), request.offset(), size, cleaning, game -> {
                    begun().addGame(game);
                    afterGame.run();
                });
        begun().finish();
        return matches;
    }

    private static Cleaning cleaningOf(SearchRequest request) {
        String kinds = request.text("strip");
        try {
            return kinds.isEmpty() ? Cleaning.none() : Cleaning.none().withStripped(kinds);
        } catch (IllegalArgumentException e) {
            throw SearchRequest.refusal("strip", "takes comments, variations, glyphs, clocks and evals, with commas");
        }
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
