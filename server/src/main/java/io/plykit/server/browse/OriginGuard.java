package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.server.play.Refusal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;

/**
 * Keeps the games from other web sites that the user's browser has open. A site can point its own name at this machine
 * and so pass for the page itself, but its requests then carry that name as their {@code Host}.
 */
final class OriginGuard {
    private final boolean isOnLoopback;
    private final List<String> ownNames;

    OriginGuard(String host) {
        isOnLoopback = isLoopback(host);
        String bracketed = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        ownNames = List.of(bracketed.toLowerCase(Locale.ROOT), "localhost", "127.0.0.1", "[::1]");
    }

    private static boolean isLoopback(String host) {
        try {
            return InetAddress.getByName(host).isLoopbackAddress();
        } catch (UnknownHostException e) {
            // Nothing can listen there either, which the web server goes on to report.
            return true;
        }
    }

    void admit(Context context) {
        if (isOnLoopback && !ownNames.contains(hostName(context))) {
            throw new Refusal(403, "The Host header must be localhost or this server's own address.");
        }
        // Another site could not read an answer, but it could time one.
        String site = context.header("Sec-Fetch-Site");
        if (("cross-site".equals(site) || "same-site".equals(site))
                && context.path().matches("/api/(collection|engine).*")) {
            throw new Refusal(403, "Only this server's own page may search the collection or use the engine.");
        }
    }

    /** The port is left out, since a tunnel changes it and no other site gains by it. */
    private static String hostName(Context context) {
        return String.valueOf(context.header("Host")).replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT);
    }
}
