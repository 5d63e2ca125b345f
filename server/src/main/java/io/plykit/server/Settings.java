package io.plykit.server;

/**
 * How a {@link GameServer} runs. docs/service.md explains each limit.
 *
 * @param port 0 for any free port
 * @param behindProxy whether the last address in {@code X-Forwarded-For} is the client's
 * @param publicMetrics whether remote addresses may read {@code /metrics}
 * @param cacheBytes the heap that cached games may take
 */
public record Settings(
        String host,
        int port,
        String jdbcUrl,
        boolean behindProxy,
        boolean publicMetrics,
        int gamesPerMinute,
        int requestsPerSecond,
        int maxWatchers,
        long cacheBytes) {
    /** Leaves out the URL, which may hold a password. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
