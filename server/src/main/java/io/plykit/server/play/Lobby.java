package io.plykit.server.play;

import io.plykit.server.rules.Setup;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Player;
import java.security.MessageDigest;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Hands out seats: in a new game, or by an invite. Thread-safe.
 *
 * <p>Only hashes of tokens are stored, so a token cannot be looked up when a request is repeated. It is instead derived
 * from a secret that the request itself carries: the client's key.
 */
public final class Lobby {
    /** A seat in a game, and the token that holds it. */
    public record Seat(Match match, int number, String token) {}

    /** The host's seat in a new game, and the invite to the other. */
    public record Hosted(Seat seat, String invite) {}

    private final Games games;

    public Lobby(Games games) {
        this.games = games;
    }

    /**
     * Makes a game, or finds the one that this key has made.
     *
     * @param key the client's secret, or null if it has sent none and so cannot repeat the request
     * @param ration runs before a game is made, and may refuse
     */
    public Hosted create(
            Setup setup, int seat, boolean untimedGuest, @Nullable String name, @Nullable String key, Runnable ration) {
        String secret = key == null ? Secrets.random() : key;
        String token = Secrets.derive("host", secret);
        String invite = Secrets.derive("invite", secret);
        var host = new Player(Secrets.hash(token), name);
        Match match = games.createOnce(
                new GameHeader(
                        Secrets.derive("id", secret),
                        setup,
                        Instant.now(),
                        Secrets.hash(invite),
                        host,
                        seat,
                        untimedGuest ? 3 - seat : 0,
                        null),
                ration);
        return new Hosted(new Seat(match, match.progress().header().hostSeat(), token), invite);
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
}
