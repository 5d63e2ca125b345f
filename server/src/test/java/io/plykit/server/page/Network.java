package io.plykit.server.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.server.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A relay between a browser and the server, whose faults are chosen by a part of the request's first line. */
public final class Network implements AutoCloseable {
    public enum Fault {
        /** The connection breaks before the server has the request. */
        LOSE_REQUEST,
        /** The server carries the request out, and the connection breaks before its answer. */
        LOSE_ANSWER,
        /** The answer waits until the fault is mended. */
        DELAY_ANSWER,
        /** The connection stays open, and never carries anything again. */
        SILENCE,
        ANSWER_500,
        ANSWER_503
    }

    private final InetAddress loopback = InetAddress.getByName("127.0.0.1");
    private final ServerSocket listener = new ServerSocket(0, 50, loopback);
    private final int serverPort;
    private final Map<String, Fault> faults = new ConcurrentHashMap<>();
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    Network(Service service) throws IOException {
        this(service.port());
    }

    public Network(int serverPort) throws IOException {
        this.serverPort = serverPort;
        new Thread(this::accept).start();
    }

    public String site() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** Until {@link #mend}, every request with this in its first line meets the fault. */
    public void spoil(String part, Fault fault) {
        faults.put(part, fault);
    }

    /** Breaks every connection, and all further requests to the API. The page's own files still load. */
    public void cut() {
        spoil("/api/", Fault.LOSE_REQUEST);
        connections.stream().filter(each -> each.request.contains("/api/")).forEach(Connection::close);
    }

    public void mend() {
        faults.clear();
    }

    public void mend(String part) {
        faults.remove(part);
    }

    /** The event streams that are open now stay open, and carry nothing more. */
    void silenceStreams() throws InterruptedException {
        Service.await("a stream", () -> connections.stream().anyMatch(each -> each.isStream() && each.answered));
        connections.stream().filter(Connection::isStream).forEach(stream -> stream.silent = true);
    }

    /** Every connection that is open now dies without a word, as when a phone changes networks. New ones work. */
    void silenceAll() {
        connections.forEach(connection -> connection.silent = true);
    }

    int connections() {
        return connections.size();
    }

    public long count(String part) {
        return requests.stream().filter(line -> line.contains(part)).count();
    }

    public void awaitRequests(String part, long count) throws InterruptedException {
        Service.await(part, () -> count(part) >= count);
    }

    private Fault faultOf(String request) {
        return faults.entrySet().stream()
                .filter(entry -> request.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    private void accept() {
        try {
            while (true) {
                var connection = new Connection(listener.accept());
                connections.add(connection);
                new Thread(connection::carryRequests).start();
                new Thread(connection::carryAnswers).start();
            }
        } catch (IOException e) {
            // The relay was closed.
        }
    }

    private final class Connection implements AutoCloseable {
        private final Socket browser;
        private final Socket server = new Socket(loopback, serverPort);
        private volatile String request = "";
        private volatile Fault fault;
        private volatile boolean answered;
        private volatile boolean silent;

        Connection(Socket browser) throws IOException {
            this.browser = browser;
            browser.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
        }

        boolean isStream() {
            return request.contains("/events");
        }

        void carryRequests() {
            try (this) {
                var buffer = new byte[1 << 16];
                for (int n; (n = browser.getInputStream().read(buffer)) > 0; ) {
                    String line = new String(buffer, 0, n, ISO_8859_1).split("\r", 2)[0];
                    if (line.matches("(GET|HEAD|POST) /.*")) {
                        request = line;
                        answered = false;
                        fault = faultOf(line);
                        requests.add(line);
                    }
                    silent |= fault == Fault.SILENCE;
                    if (silent) {
                        continue;
                    } else if (fault == Fault.LOSE_REQUEST) {
                        return;
                    } else if (fault == Fault.ANSWER_500 || fault == Fault.ANSWER_503) {
                        answerWith(fault == Fault.ANSWER_500 ? 500 : 503);
                        return;
                    }
                    server.getOutputStream().write(buffer, 0, n);
                }
            } catch (IOException e) {
                // Either end has gone, and now both have.
            }
        }

        private void answerWith(int status) throws IOException {
            String answer = "HTTP/1.1 " + status + " Fault\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
            browser.getOutputStream().write(answer.getBytes(ISO_8859_1));
        }

        void carryAnswers() {
            try (this) {
                var buffer = new byte[1 << 16];
                for (int n; (n = server.getInputStream().read(buffer)) > 0 && fault != Fault.LOSE_ANSWER; ) {
                    while (fault == Fault.DELAY_ANSWER && faultOf(request) == fault) {
                        Thread.sleep(10);
                    }
                    if (!silent) {
                        browser.getOutputStream().write(buffer, 0, n);
                        answered = true;
                    }
                }
            } catch (IOException | InterruptedException e) {
                // Either end has gone, and now both have.
            }
        }

        @Override
        public void close() {
            connections.remove(this);
            try (browser) {
                server.close();
            } catch (IOException e) {
                // It was broken already.
            }
        }
    }

    @Override
    public void close() throws IOException {
        mend();
        listener.close();
        connections.forEach(Connection::close);
    }
}
