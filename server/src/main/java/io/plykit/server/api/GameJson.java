package io.plykit.server.api;

import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Offers;
import io.plykit.server.store.Revision;
import io.plykit.server.store.ServiceClock;
import io.plykit.server.store.StoredGame;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of the answers and events that tell of a game. */
final class GameJson {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    private GameJson() {}

    static Map<String, Object> state(Match.View view, ServiceClock clock) {
        Progress game = view.progress();
        boolean latest = view.ply() == game.ply();
        var json = new GameJson().identity(game.header());
        GameStatus status = latest ? game.status() : GameStatus.PLAYING;
        json.status(view.ply(), status).turn(game.setup(), view.ply(), status);
        json.players(game.header(), game.revision());
        if (game.setup().clock() != null) {
            json.fields.put("clock", game.setup().clock());
            if (latest) {
                json.clocks(game, clock);
            } else {
                json.fields.put("clocks", game.clocksAfter(view.ply()));
            }
        }
        json.fields.put("moves", game.moves().subList(0, view.ply()));
        json.fields.putAll(view.boardFields());
        return json.fields;
    }

    /** What can be said of a game from its row alone. */
    static Map<String, Object> summary(StoredGame game) {
        Setup setup = game.header().setup();
        Revision now = game.revision();
        var json = new GameJson().identity(game.header());
        json.status(now.ply(), now.status()).turn(setup, now.ply(), now.status());
        json.players(game.header(), now);
        if (setup.clock() != null) {
            json.fields.put("clock", setup.clock());
        }
        if (!setup.isChess()) {
            json.fields.put("rows", setup.rows());
            json.fields.put("cols", setup.cols());
            json.fields.put("k", setup.k());
        }
        return json.fields;
    }

    /** The answer to move number {@code plies}, which is the same whenever it is asked for. */
    static Map<String, Object> moveAnswer(Progress game, int plies) {
        return new GameJson().afterMove(game, plies).fields;
    }

    static Map<String, Object> moveEvent(Progress game, int plies) {
        var json = new GameJson();
        json.fields.put("move", game.played().get(plies - 1).text());
        return json.afterMove(game, plies).fields;
    }

    static Map<String, Object> joinEvent(Progress game, ServiceClock clock) {
        var json = new GameJson();
        json.fields.put("joined", true);
        return json.clocks(game, clock).fields;
    }

    static Map<String, Object> stateEvent(Progress game, ServiceClock clock) {
        var json = new GameJson().status(game.ply(), game.status()).turn(game.setup(), game.ply(), game.status());
        return json.players(game.header(), game.revision()).clocks(game, clock).fields;
    }

    static Map<String, Object> endEvent(Progress game, ServiceClock clock) {
        return new GameJson().status(game.ply(), game.status()).clocks(game, clock).fields;
    }

    /** The players' names by seat, with null for one who gave none. */
    static List<@Nullable String> names(GameHeader header, Revision revision) {
        String host = header.host().name();
        String guest = revision.guest() == null ? null : revision.guest().name();
        return header.hostSeat() == 1 ? Arrays.asList(host, guest) : Arrays.asList(guest, host);
    }

    private GameJson identity(GameHeader header) {
        fields.put("id", header.id());
        fields.put("game", header.setup().game());
        fields.put("hostSeat", header.hostSeat());
        if (header.untimedSeat() != 0) {
            fields.put("untimedSeat", header.untimedSeat());
        }
        return this;
    }

    private GameJson status(int ply, GameStatus status) {
        fields.put("ply", ply);
        fields.put("status", status.label());
        fields.put("winner", status.winner());
        if (status.reason() != null) {
            fields.put("reason", status.reason());
        }
        return this;
    }

    private GameJson turn(Setup setup, int ply, GameStatus status) {
        fields.put("turn", status.ended() ? 0 : setup.seatToMove(ply));
        return this;
    }

    private GameJson players(GameHeader header, Revision revision) {
        fields.put("joined", revision.guest() != null);
        fields.put("names", names(header, revision));
        return offers("draw", revision.draws()).offers("rematch", revision.rematches());
    }

    private GameJson offers(String kind, Offers offers) {
        fields.put(kind + "Offer", offers.standingSeat());
        fields.put(kind + "Offers", offers.made());
        fields.put(kind + "Declined", offers.declinedSeat());
        return this;
    }

    private GameJson afterMove(Progress game, int plies) {
        status(plies, game.statusAfter(plies));
        if (game.setup().clock() != null) {
            fields.put("clocks", game.clocksAfter(plies));
        }
        return this;
    }

    private GameJson clocks(Progress game, ServiceClock clock) {
        if (game.setup().clock() != null) {
            long time = clock.roughly();
            fields.put("clocks", game.clocksAt(time));
            boolean outage = game.revision().deadline() != null && clock.isStopped();
            long held = outage ? ServiceClock.HOLD_MILLIS : game.heldFor(time);
            if (held > 0) {
                fields.put("heldFor", held);
            }
        }
        return this;
    }
}
