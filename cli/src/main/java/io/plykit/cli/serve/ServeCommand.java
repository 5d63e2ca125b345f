package io.plykit.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Subcommand;
import io.plykit.server.GameServer;
import io.plykit.server.Settings;
import io.plykit.tictactoe.sql.Passwords;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Host chess and tic-tac-toe: an HTTP API, and a page to play on.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  plykit serve",
            "  plykit serve --port 9000 --db 'jdbc:postgresql://localhost/games?user=plykit'"
        })
public final class ServeCommand extends Subcommand implements Callable<Integer> {
    private static final int MOST = 1_000_000_000;

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: ${DEFAULT-VALUE}.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "0.0.0.0 lets other machines in. Default: ${DEFAULT-VALUE}.")
    String host = "127.0.0.1";

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "SQLite, or PostgreSQL with a login from the URL or from PLYKIT_DB_USER and"
                    + " PLYKIT_DB_PASSWORD. Default: ${DEFAULT-VALUE}.")
    String database = "jdbc:sqlite:plykit.db";

    @Option(names = "--behind-proxy", description = "Take each client's address from X-Forwarded-For.")
    boolean behindProxy;

    @Option(names = "--public-metrics", description = "Let other machines read /metrics.")
    boolean publicMetrics;

    @Option(
            names = "--games-per-minute",
            paramLabel = "N",
            description = "New games from one address. Default: ${DEFAULT-VALUE}.")
    int gamesPerMinute = 600;

    @Option(
            names = "--requests-per-second",
            paramLabel = "N",
            description = "Requests from one remote address. Default: ${DEFAULT-VALUE}.")
    int requestsPerSecond = 200;

    @Option(names = "--max-watchers", paramLabel = "N", description = "Open event streams. Default: ${DEFAULT-VALUE}.")
    int maxWatchers = 5000;

    ServeCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (host.isBlank() || host.contains("@") || host.contains("/")) {
            throw badUsage("--host must name an address");
        }
        Passwords.refuseLoginBeforeHost(database);
        var server = new GameServer(new Settings(
                host,
                within("--port", port, 0, 65_535),
                withLogin(withLogin(database, "user", "PLYKIT_DB_USER"), "password", "PLYKIT_DB_PASSWORD"),
                behindProxy,
                publicMetrics,
                within("--games-per-minute", gamesPerMinute, 1, MOST),
                within("--requests-per-second", requestsPerSecond, 1, MOST),
                within("--max-watchers", maxWatchers, 1, MOST),
                Runtime.getRuntime().maxMemory() / 4));
        var stopped = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            console.say("plykit: stopped");
            stopped.countDown();
        }));
        String shownHost = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        console.say("plykit: serving http://" + shownHost + ":" + server.port() + "/ (Ctrl-C stops it)");
        stopped.await();
        return 0;
    }

    private String withLogin(String url, String parameter, String variable) {
        String value = console.variable(variable);
        if (value == null || !url.startsWith("jdbc:postgresql:") || url.matches(".*[?&]" + parameter + "=.*")) {
            return url;
        }
        return url + (url.contains("?") ? "&" : "?") + parameter + "=" + URLEncoder.encode(value, UTF_8);
    }

    private int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw badUsage(option + " must be from " + least + " to " + most);
        }
        return value;
    }
}
