package io.plykit.server.http;

import java.util.HashMap;
import java.util.Map;

/** A fixed number of places, of which one remote address may hold only a share. */
final class Places {
    private final int total;
    private final int share;
    private final Map<String, Integer> held = new HashMap<>();
    private int taken;

    Places(int total, int share) {
        this.total = total;
        this.share = share;
    }

    synchronized boolean take(Clients.Client client) {
        if (taken == total || (!client.local() && held.getOrDefault(client.address(), 0) >= share)) {
            return false;
        }
        taken++;
        held.merge(client.address(), 1, Integer::sum);
        return true;
    }

    synchronized void leave(Clients.Client client) {
        taken--;
        held.computeIfPresent(client.address(), (address, count) -> count == 1 ? null : count - 1);
    }
}
