package io.plykit.server.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.plykit.server.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BodyGathererTest {
    private static final String PGN = "/api/lab/pgn";

    private final List<Socket> sockets = new ArrayList<>();
    private WebServer server;

    private void start(Duration deadline) throws IOException {
        server = new WebServer(
                new WebServer.Listener("127.0.0.1", 0, 9000),
                new BodyGatherer(deadline, new Dispatcher(Shortcut.NONE)),
                config -> config.routes.post("/*", context -> Reply.json(context, 200, Body.bytes(context).length)));
    }

    @AfterEach
    void stop() throws IOException {
        hangUp();
        server.close();
    }

    private void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private Socket stall(String path, int declared, int sent) {
        try {
            var socket = new Socket("127.0.0.1", server.port());
            sockets.add(socket);
            String head = "POST " + path + " HTTP/1.1\r\nHost: test\r\nContent-Length: " + declared + "\r\n\r\n";
            socket.getOutputStream().write((head + "x".repeat(sent)).getBytes(US_ASCII));
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Service.Answer post(String path, int bytes) {
        return Service.send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
                        .POST(HttpRequest.BodyPublishers.ofByteArray(new byte[bytes])))
                .join();
    }

    @Test
    void stalledBodiesShareOneBudgetThatSmallRequestsDoNotNeed() throws Exception {
        start(Duration.ofMinutes(2));
        for (int i = 0; i < 4; i++) {
            stall(PGN, 16 << 20, (16 << 20) - 1);
        }
        Service.await("files to be refused", () -> {
            boolean refused = post(PGN, 100_000).status() == 429;
            if (!refused) {
                // This very request may have taken the room that one of the four needed.
                stall(PGN, 16 << 20, (16 << 20) - 1);
            }
            return refused;
        });
        post("/other", 65_536).expect(200);
        for (int i = 0; i < 300; i++) {
            stall("/other", 65_536, 65_000);
        }
        Service.await("long bodies to be refused", () -> {
            stall("/other", 65_536, 65_000);
            return post("/other", 65_536).status() == 429;
        });
        assertThat(post("/other", 200).expect(200).text()).isEqualTo("200");

        hangUp();
        Service.await("the budget to be free", () -> post(PGN, 16 << 20).status() == 200);
        for (int i = 0; i < 5; i++) {
            assertThat(post(PGN, 16 << 20).text()).isEqualTo("16777216");
        }
        assertThat(post(PGN, (16 << 20) + 1).expect(413).get("detail")).contains("16 MiB");
    }

    @Test
    void aBodyThatTricklesInIsCutOffAtItsDeadline() throws Exception {
        start(Duration.ofMillis(200));
        for (int declared : new int[] {60_000, 1_000_000}) {
            Socket socket = stall("/other", declared, 1);
            assertThatIOException().isThrownBy(() -> {
                for (int i = 0; i < 1000; i++) {
                    socket.getOutputStream().write('x');
                    Thread.sleep(20);
                }
            });
        }
    }
}
