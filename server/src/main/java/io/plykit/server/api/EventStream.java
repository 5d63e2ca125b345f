package io.plykit.server.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.server.http.PacedResponse;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Watcher;
import io.plykit.server.rules.GameStatus;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One client's server-sent events. It is only a place in the game's list of stored moves, so the backlog and the live
 * moves come by one road, with no gap or overlap between them.
 */
final class EventStream extends PacedResponse implements Watcher {
    private final Match match;
    private final Consumer<EventStream> onClose;
    private int ply;
    private boolean owesJoin;
    private boolean ended;
    private volatile boolean owesPing = true;
    private volatile boolean dismissed;

    EventStream(Match match, int after, boolean tellJoin, Consumer<EventStream> onClose) {
        this.match = match;
        this.ply = after;
        this.owesJoin = tellJoin;
        this.onClose = onClose;
    }

    /** Stored moves and reasons hold nothing that JSON must escape. */
    @Override
    protected byte @Nullable [] next() {
        if (exhausted()) {
            return null;
        }
        var text = new StringBuilder(128);
        if (owesPing) {
            owesPing = false;
            text.append(":\n\n");
        }
        Progress now = match.progress();
        if (owesJoin && now.joined()) {
            owesJoin = false;
            text.append("event: join\ndata: {\"joined\":true}\n\n");
        }
        List<String> moves = now.moves();
        while (ply < now.ply() && text.length() < Reply.BUFFERED) {
            String move = moves.get(ply++);
            text.append("id: ").append(ply).append("\nevent: move\ndata: {\"move\":\"");
            standing(text.append(move).append("\","), ply, now.outcomeOfMove(ply));
        }
        if (ply >= now.ply() && now.outcome().ended()) {
            ended = true;
            standing(text.append("event: end\ndata: {"), now.ply(), now.outcome());
        }
        return text.isEmpty() ? null : text.toString().getBytes(US_ASCII);
    }

    private static void standing(StringBuilder text, int ply, GameStatus outcome) {
        text.append("\"ply\":").append(ply).append(",\"status\":\"").append(outcome.status());
        text.append("\",\"winner\":").append(outcome.winner());
        if (outcome.ended()) {
            text.append(",\"reason\":\"").append(outcome.reason()).append('"');
        }
        text.append("}\n\n");
    }

    @Override
    protected boolean exhausted() {
        return ended || dismissed;
    }

    @Override
    protected void closed() {
        match.unwatch(this);
        onClose.accept(this);
    }

    /** Keeps proxies from closing a quiet stream, and finds clients that have gone. */
    void ping() {
        owesPing = true;
        pump();
    }

    @Override
    public void wake() {
        pump();
    }

    @Override
    public void dismiss() {
        dismissed = true;
        pump();
    }
}
