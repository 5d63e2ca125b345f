package io.plykit.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.server.browse.BrowseServer;
import io.plykit.server.browse.BrowseSettings;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Browses a file for a moment on loopback, so that the web server's classes are loaded and can be archived. */
public final class BrowseRehearsal {
    private static final List<String> ROUTES = List.of(
            "",
            "page/browse/main.js",
            "api/board/moves",
            "api/collection",
            "api/collection/games",
            "api/collection/explore?moves=e4",
            "api/collection/game?source=1&game=1");

    private BrowseRehearsal() {}

    public static void run(Path games) throws IOException {
        var files = List.of(new NamedFile("games", games));
        try (var server = new BrowseServer(
                new BrowseSettings(files, "127.0.0.1", 0, 2, UTF_8, Duration.ofMinutes(1), null, true))) {
            for (String route : ROUTES) {
                URI address = URI.create("http://127.0.0.1:" + server.port() + "/" + route);
                try (InputStream answer =
                        address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                    answer.readAllBytes();
                }
            }
        }
    }
}
