package io.plykit.server.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.javalin.http.Context;
import io.plykit.server.Settings;
import io.plykit.server.play.Refusal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Collections;
import java.util.HexFormat;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Tells clients apart by address, and holds each to its rates. */
public final class Clients {
    /** A local client runs on the server's own machine, and only its new games are rationed. */
    public record Client(String address, boolean local) {}

    private final boolean behindProxy;
    private final LoadingCache<String, Bucket> requests;
    private final LoadingCache<String, Bucket> newGames;

    public Clients(Settings settings) {
        behindProxy = settings.behindProxy();
        requests = buckets(settings.requestsPerSecond(), Duration.ofSeconds(1));
        newGames = buckets(settings.gamesPerMinute(), Duration.ofMinutes(1));
    }

    private static LoadingCache<String, Bucket> buckets(int count, Duration period) {
        return Caffeine.newBuilder()
                .maximumSize(50_000)
                .expireAfterAccess(period)
                .build(address -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(count).refillGreedy(count, period))
                        .build());
    }

    public Client of(Context context) {
        if (behindProxy && context.header("X-Forwarded-For") != null) {
            // The proxy appends the address that it saw. Whatever stands before that is the client's own claim.
            String chain = String.join(",", Collections.list(context.req().getHeaders("X-Forwarded-For")));
            return new Client(
                    network(chain.substring(chain.lastIndexOf(',') + 1).strip()), false);
        }
        var peer = (InetSocketAddress) ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getRemoteSocketAddress();
        return new Client(network(peer.getAddress()), peer.getAddress().isLoopbackAddress());
    }

    private static String network(String forwarded) {
        if (!forwarded.matches("[0-9a-fA-F.]{0,4}:[0-9a-fA-F:.]{2,44}")) {
            return forwarded.substring(0, Math.min(forwarded.length(), 64));
        }
        try {
            // In brackets it can only be a literal, so no name is looked up.
            return network(InetAddress.getByName("[" + forwarded + "]"));
        } catch (UnknownHostException e) {
            return forwarded;
        }
    }

    /** One IPv6 customer has a whole /64. */
    private static String network(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }

    public void admit(Context context) {
        Client client = of(context);
        if (!client.local()) {
            spend(requests.get(client.address()), "Too many requests from your address. Slow down.");
        }
    }

    public void admitNewGame(Context context) {
        spend(newGames.get(of(context).address()), "Too many new games from your address. Try again shortly.");
    }

    private static void spend(Bucket bucket, String refusal) {
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw Refusal.tooMany(
                    refusal, Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1);
        }
    }
}
