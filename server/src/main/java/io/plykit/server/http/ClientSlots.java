package io.plykit.server.http;

import java.util.HashMap;
import java.util.Map;

/** A limit on how many of something, such as event streams, are open at once: in all, and for one remote address. */
public final class ClientSlots {
    private final int total;
    private final int perAddress;
    private final Map<String, Integer> held = new HashMap<>();
    private int taken;

    public ClientSlots(int total, int perAddress) {
        this.total = total;
        this.perAddress = perAddress;
    }

    public synchronized boolean take(Clients.Client client) {
        if (taken == total || (!client.local() && held.getOrDefault(client.address(), 0) >= perAddress)) {
            return false;
        }
        taken++;
        held.merge(client.address(), 1, Integer::sum);
        return true;
    }

    public synchronized void leave(Clients.Client client) {
        taken--;
        held.computeIfPresent(client.address(), (address, count) -> count == 1 ? null : count - 1);
    }
}
