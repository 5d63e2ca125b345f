package io.plykit.cli.serve;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.Encoding;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.server.browse.BrowseServer;
import io.plykit.server.browse.BrowseSettings;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "browse",
        description = "Look through games on a board, with an opening explorer, in a web browser.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  plykit browse games.plyz",
            "  plykit browse games.plyz --engine /usr/games/stockfish",
            "  plykit browse --port 9000 mine.pgn week-*.zip"
        })
public final class BrowseCommand extends Subcommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", arity = "1..*", description = Input.KINDS)
    List<String> names = new ArrayList<>();

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: ${DEFAULT-VALUE}.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "0.0.0.0 lets anyone on the network read the games. Default: ${DEFAULT-VALUE}.")
    String host = "127.0.0.1";

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long one search may take. Default: ${DEFAULT-VALUE}.")
    int timeLimit = 120;

    @Option(
            names = "--engine",
            paramLabel = "PATH",
            description = "A UCI engine, such as Stockfish, to analyse the board's position.")
    @Nullable
    String engine;

    @Option(names = "--no-index", description = "Scan the games, and make no temporary index.")
    boolean noIndex;

    @Mixin
    Encoding encoding = new Encoding();

    @Mixin
    Threads threads = new Threads();

    BrowseCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        require(!host.isBlank(), "--host must name an address");
        require(port >= 0 && port <= 65_535, "--port must be from 0 to 65535");
        require(timeLimit > 0, "--time-limit must be at least 1");
        int threadCount = threads.count(spec);
        Charset charset = encoding.charset(spec);
        List<NamedFile> files = BrowsedFiles.of(console, names);
        var server = new BrowseServer(new BrowseSettings(
                files, host, port, threadCount, charset, Duration.ofSeconds(timeLimit), engine, !noIndex));
        var stopped = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            stopped.countDown();
        }));
        String shownHost = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        console.say("plykit: browsing at http://" + shownHost + ":" + server.port() + "/ (Ctrl-C stops it)");
        if (!noIndex) {
            server.speedUpCommand()
                    .ifPresent(command -> console.say("plykit: making a temporary index; to keep one: " + command));
        }
        stopped.await();
        return 0;
    }

    private void require(boolean holds, String message) {
        if (!holds) {
            throw badUsage(message);
        }
    }
}
