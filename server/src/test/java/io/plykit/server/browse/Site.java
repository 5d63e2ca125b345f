package io.plykit.server.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A real collection browser on loopback, a client for it, and files to give it. */
final class Site implements AutoCloseable {
    private final BrowseServer server;

    Site(Path... files) throws IOException {
        this(Duration.ofSeconds(100), files);
    }

    Site(Duration timeLimit, Path... files) throws IOException {
        this(timeLimit, null, false, files);
    }

    static Site withEngine(String engine, Path... files) throws IOException {
        return new Site(Duration.ofSeconds(100), engine, false, files);
    }

    /** The other sites scan their files, so that a search can be slow. */
    static Site withIndex(Path... files) throws IOException {
        return new Site(Duration.ofSeconds(100), null, true, files);
    }

    private Site(Duration timeLimit, String engine, boolean usesIndex, Path[] files) throws IOException {
        List<NamedFile> named = Stream.of(files)
                .map(file -> new NamedFile(file.getFileName().toString(), file))
                .toList();
        server = new BrowseServer(new BrowseSettings(named, "127.0.0.1", 0, 2, UTF_8, timeLimit, engine, usesIndex));
    }

    /** Six games: one annotated, one with clocks, one that transposes, one unreadable, one plain and one of Chess960. */
    static Path club(Path folder) throws IOException {
        try (InputStream in = Site.class.getResourceAsStream("/browse/club.pgn")) {
            return Files.write(folder.resolve("club.pgn"), in.readAllBytes());
        }
    }

    /** Games of 1. d4 d5, in which White is the name with the game's number, and is rated 1000 more than that number. */
    static String numberedGames(String name, int count) {
        var pgn = new StringBuilder();
        for (int game = 1; game <= count; game++) {
            pgn.append("[White \"%s%d\"]\n[WhiteElo \"%d\"]\n[BlackElo \"1000\"]\n\n1. d4 d5 1-0\n\n"
                    .formatted(name, game, 1000 + game));
        }
        return pgn.toString();
    }

    /** A small file of 8 GB of games, which no test waits to see the end of. */
    static Path endless(Path folder) throws IOException {
        var member = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(member)) {
            gzip.write(numberedGames("Same", 1).repeat(64_000).getBytes(UTF_8));
        }
        Path file = folder.resolve("endless games.pgn.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int copy = 0; copy < 2000; copy++) {
                member.writeTo(out);
            }
        }
        return file;
    }

    static Path indexed(Path pgn, Path folder) throws IOException {
        Path archive = folder.resolve(pgn.getFileName() + ".plyz");
        try (InputStream in = Files.newInputStream(pgn);
                OutputStream out = Files.newOutputStream(archive)) {
            new Packer().withLevel(Level.INDEXED).pack(in, out);
        }
        return archive;
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.port() + path;
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url(path)));
    }

    Answer get(String path) {
        return Service.send(request(path)).join();
    }

    /** The answer of a route under {@code /api/collection/}. */
    JsonNode search(String route) {
        return get("/api/collection/" + route).expect(200).json();
    }

    /** One column of the list that a query gives. */
    List<String> column(String name, String query) {
        return search("games?" + query).get("games").findValuesAsText(name);
    }

    int running() {
        return search("progress").get("running").asInt();
    }

    /** Sends a request as it is written, and leaves its answer unread. */
    Socket sendRaw(String target, String host) throws IOException {
        var socket = new Socket("127.0.0.1", server.port());
        String request = "GET " + target + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    String getRaw(String target, String host) throws IOException {
        try (Socket socket = sendRaw(target, host)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
