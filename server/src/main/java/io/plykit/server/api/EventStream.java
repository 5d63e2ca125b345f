package io.plykit.server.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.server.http.PacedResponse;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Watcher;
import io.plykit.server.store.Revision;
import io.plykit.server.store.ServiceClock;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One client's server-sent events. It is only a place in the game's list of stored moves, so there is no gap or
 * overlap between the backlog and the live moves.
 */
final class EventStream extends PacedResponse implements Watcher {
    /**
     * What a client has asked for.
     *
     * @param after the number of first moves to leave out
     */
    record Wanted(int after, boolean joinEvent, boolean stateEvents, int heartbeatSeconds) {}

    /** The id that follows the {@code end} event. A client that reconnects with it has had everything. */
    static final String FINAL_ID = "end";

    @SuppressWarnings("ArrayRecordComponent")
    private record MoveEvent(Progress game, int ply, byte[] bytes) {}

    /** A game's watchers are woken one after another, so all but the first find their event here. */
    private static volatile @Nullable MoveEvent lastMoveEvent;

    private final Match match;
    private final ServiceClock clock;
    private final boolean wantsState;
    private final int heartbeatSeconds;
    private final Consumer<EventStream> onClose;

    /** The game when this stream last looked. */
    private Progress seen;

    private int ply;
    private boolean owesJoin;
    private boolean owesState;
    private boolean owesRestored;
    private boolean ended;
    private volatile boolean owesPing = true;
    private volatile boolean dismissed;

    EventStream(Match match, ServiceClock clock, Wanted wanted, Consumer<EventStream> onClose) {
        this.match = match;
        this.clock = clock;
        this.wantsState = wanted.stateEvents();
        this.heartbeatSeconds = wanted.heartbeatSeconds();
        this.onClose = onClose;
        this.seen = match.progress();
        this.ply = wanted.after();
        this.owesJoin = wanted.joinEvent();
    }

    @Override
    protected @Nullable ByteBuffer next() {
        if (exhausted() || (!owesPing && seen == match.progress() && ply >= seen.ply())) {
            return null;
        }
        var out = new ByteArrayOutputStream(192);
        if (owesPing) {
            owesPing = false;
            owesState = true;
            write(out, ":\n\n");
        }
        Progress now = look();
        if (owesJoin && now.joined()) {
            owesJoin = false;
            event(out, "join", GameJson.joinEvent(now, clock));
        }
        while (ply < now.ply() && out.size() < Reply.BUFFERED) {
            out.writeBytes(moveEvent(now, ++ply));
        }
        if (ply >= now.ply()) {
            afterTheMoves(out, now);
        }
        return out.size() == 0 ? null : ByteBuffer.wrap(out.toByteArray());
    }

    private static byte[] moveEvent(Progress game, int ply) {
        MoveEvent last = lastMoveEvent;
        if (last == null || last.game() != game || last.ply() != ply) {
            var out = new ByteArrayOutputStream(192);
            write(out, "id: " + ply + "\n");
            event(out, "move", GameJson.moveEvent(game, ply));
            last = new MoveEvent(game, ply, out.toByteArray());
            lastMoveEvent = last;
        }
        return last.bytes();
    }

    /** Notes what has changed apart from new moves. After a restore, it goes back to the last move that still stands. */
    private Progress look() {
        Progress now = match.progress();
        if (now.rewinds() != seen.rewinds()) {
            ply = Math.min(ply, now.sharedPlies(seen));
            owesRestored = true;
        }
        owesState |= owesRestored
                || now.joined() != seen.joined()
                || now.revision().draws().made() != seen.revision().draws().made()
                || now.revision().draws().standingSeat()
                        != seen.revision().draws().standingSeat()
                || isNewlyHeld(now.revision());
        seen = now;
        return now;
    }

    private boolean isNewlyHeld(Revision now) {
        return now.stoppedClock() != null
                && now.deadline() != null
                && !now.deadline().equals(seen.revision().deadline());
    }

    private void afterTheMoves(ByteArrayOutputStream out, Progress now) {
        if (wantsState && owesState) {
            Map<String, Object> state = GameJson.stateEvent(now, clock);
            if (owesRestored) {
                state.put("restored", true);
            }
            event(out, "state", state);
            // A client that had more moves than the game now has must hear the next one.
            ply = now.ply();
        }
        owesState = false;
        owesRestored = false;
        if (now.status().ended()) {
            ended = true;
            event(out, "end", GameJson.endEvent(now, clock));
            write(out, "id: " + FINAL_ID + "\n\n");
        }
    }

    private static void event(ByteArrayOutputStream out, String name, Map<String, Object> data) {
        write(out, "event: " + name + "\ndata: ");
        out.writeBytes(Reply.toJson(data));
        write(out, "\n\n");
    }

    private static void write(ByteArrayOutputStream out, String text) {
        out.writeBytes(text.getBytes(US_ASCII));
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

    /** Keeps proxies from closing a quiet stream, and lets each side find out that the other has gone. */
    void pingIfDue(long second) {
        if (second % heartbeatSeconds == 0) {
            owesPing = true;
            pump();
        }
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
