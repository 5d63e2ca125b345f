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
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Tells clients apart by address, and holds each to its rates. */
public final class Clients {
    /**
     * A local client runs on the server's own machine and came through no proxy. Only its new games are rationed. Behind a
     * proxy no client is local, since a proxy that adds no header looks just like one.
     */
    public record Client(String address, boolean local) {}

    private static final Set<String> SET_BY_PROXIES =
            Set.of("forwarded", "via", "x-real-ip", "true-client-ip", "cf-connecting-ip");

    /** Proxies may add a port, and write IPv6 in brackets or with a zone. */
    private static final Pattern IPV4 = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d+)?");

    private static final Pattern IPV6 =
            Pattern.compile("\\[?(\\p{XDigit}{0,4}:[\\p{XDigit}:.]{2,44})(?:%\\w+)?(?:](?::\\d+)?)?");

    private static final String UNREADABLE = "unreadable";
    private static final String COUNTED = Clients.class.getName();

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
        return of(ServletContextRequest.getServletContextRequest(context.req()));
    }

    private Client of(Request request) {
        HttpFields headers = request.getHeaders();
        if (behindProxy && headers.contains(HttpHeader.X_FORWARDED_FOR)) {
            // The proxy appends the address that it saw. Whatever stands before that is the client's own claim.
            String chain = String.join(",", headers.getValuesList(HttpHeader.X_FORWARDED_FOR));
            return new Client(
                    network(chain.substring(chain.lastIndexOf(',') + 1).strip()), false);
        }
        InetAddress peer = ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        return new Client(network(peer), !behindProxy && peer.isLoopbackAddress() && !wasForwarded(headers));
    }

    private static boolean wasForwarded(HttpFields headers) {
        for (HttpField header : headers) {
            String name = header.getLowerCaseName();
            if (name.startsWith("x-forwarded-") || SET_BY_PROXIES.contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** All that is not an address counts as one client, so that no spelling earns a fresh allowance. */
    private static String network(String forwarded) {
        Matcher four = IPV4.matcher(forwarded);
        Matcher six = IPV6.matcher(forwarded);
        try {
            // In brackets it can only be a literal, so no name is looked up.
            if (four.matches()) {
                return network(InetAddress.getByName("[::ffff:" + four.group(1) + "]"));
            } else if (six.matches()) {
                return network(InetAddress.getByName("[" + six.group(1) + "]"));
            }
            return UNREADABLE;
        } catch (UnknownHostException e) {
            return UNREADABLE;
        }
    }

    /** One IPv6 customer has a whole /64. */
    private static String network(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }

    public void admit(Context context) {
        admit(ServletContextRequest.getServletContextRequest(context.req()));
    }

    /** Counts a request against its client's rate, only once however often it is asked. */
    public void admit(Request request) {
        Client client = of(request);
        if (!client.local() && request.getAttribute(COUNTED) == null) {
            spend(requests.get(client.address()), "Too many requests from your address. Slow down.");
            request.setAttribute(COUNTED, true);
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
