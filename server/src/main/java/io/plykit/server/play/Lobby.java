package io.plykit.server.play;

import io.plykit.server.rules.Setup;
import io.plykit.server.store.Change;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Player;
import io.plykit.server.store.Store;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hands out seats: in a new game, by an invite, or in a rematch. Thread-safe.
 *
 * <p>Only hashes of tokens are stored, so a token cannot be looked up when a request is repeated. It is instead derived
 * from a secret that the request itself carries: the client's key, or for a rematch its token for the last game.
 */
public final class Lobby {
    /** A seat in a game, and the token that holds it. */
    public record Seat(Match match, int number, String token) {}

    /** The host's seat in a new game, and the invite to the other. */
    public record Hosted(Seat seat, String invite) {}

    private final Store store;
    private final Games games;

    public Lobby(Store store, Games games) {
        this.store = store;
        this.games = games;
    }

    /**
     * Makes a game, or finds the one that this key has made.
     *
     * @param key the client's secret, or null if it has sent none and so cannot repeat the request
     * @param ration runs before a game is made, and may refuse
     */
    public Hosted create(Setup setup, int seat, @Nullable String name, @Nullable String key, Runnable ration) {
        String secret = key == null ? Secrets.random() : key;
        String token = Secrets.derive("host", secret);
        String invite = Secrets.derive("invite", secret);
        var host = new Player(Secrets.hash(token), name);
        Match match = createOnce(
                new GameHeader(Secrets.derive("id", secret), setup, Instant.now(), Secrets.hash(invite), host, seat),
                ration);
        return new Hosted(new Seat(match, match.progress().header().hostSeat(), token), invite);
    }

    private Match createOnce(GameHeader header, Runnable ration) {
        if (store.readWithoutMoves(List.of(header.id())).isEmpty()) {
            ration.run();
            Store.await(store.write(new Change.Create(header)));
        }
        return games.findCurrent(header.id());
    }

    /** Takes the free seat, or finds that this key has taken it. */
    public Seat join(Match match, String invite, @Nullable String name, @Nullable String key) {
        GameHeader header = match.progress().header();
        if (!MessageDigest.isEqual(header.inviteHash(), Secrets.hash(invite))) {
            throw new Refusal(401, "This invite does not belong to this game.");
        }
        String token = key == null ? Secrets.random() : Secrets.derive("guest of " + header.id(), key);
        match.change(Actions.seat(new Player(Secrets.hash(token), name)));
        return new Seat(match, 3 - header.hostSeat(), token);
    }

    /** This player's seat in the game that follows a finished one. Whoever asks first is its host. */
    public Seat rematch(Match finished, String oldToken, Runnable ration) {
        byte[] oldHash = Secrets.hash(oldToken);
        Progress last = finished.change(Actions.offerRematch(oldHash));
        GameHeader old = last.header();
        int oldSeat = last.seatOf(oldHash);
        Player before = oldSeat == old.hostSeat()
                ? old.host()
                : Objects.requireNonNull(last.revision().guest());

        String token = Secrets.derive("rematch", oldToken);
        var player = new Player(Secrets.hash(token), before.name());
        int seat = 3 - oldSeat;
        String id = Secrets.derive("rematch id", HexFormat.of().formatHex(old.inviteHash()));
        // Nobody is given this invite, so only the last game's other player can take the free seat.
        byte[] invite = Secrets.hash(Secrets.random());
        Match next = createOnce(new GameHeader(id, old.setup(), Instant.now(), invite, player, seat), ration);
        if (next.progress().header().hostSeat() != seat) {
            next.change(Actions.seat(player));
        }
        return new Seat(next, seat, token);
    }
}
