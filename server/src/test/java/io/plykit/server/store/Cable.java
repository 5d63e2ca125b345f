package io.plykit.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;

/** A relay between a server and the tests' PostgreSQL, which can be cut. */
final class Cable implements AutoCloseable {
    private final String direct;
    private final URI database;
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean loseCommit = new AtomicBoolean();
    private volatile boolean cut;
    private volatile UnaryOperator<String> rewrite = UnaryOperator.identity();

    Cable(String jdbcUrl) throws IOException {
        direct = jdbcUrl;
        database = URI.create(jdbcUrl.substring("jdbc:".length()));
        new Thread(this::accept).start();
    }

    String url() {
        return direct.replace(database.getAuthority(), "127.0.0.1:" + listener.getLocalPort()) + "&sslmode=disable";
    }

    void cut() throws IOException {
        cut = true;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    void mend() {
        cut = false;
    }

    /** The next commit happens, but its connection breaks before the news of it gets through. */
    void loseNextCommit() {
        loseCommit.set(true);
    }

    /** Whoever asks for one database gets another, whose name must be as long. */
    void divert(String asked, String given) {
        rewrite = sent -> sent.replace(asked, given);
    }

    private void accept() {
        try {
            while (true) {
                Socket near = listener.accept();
                sockets.add(near);
                if (cut) {
                    near.close();
                    continue;
                }
                var far = new Socket(database.getHost(), database.getPort());
                new Thread(() -> copy(near, far, false)).start();
                new Thread(() -> copy(far, near, true)).start();
            }
        } catch (IOException e) {
            // The cable was closed.
        }
    }

    private void copy(Socket from, Socket to, boolean answers) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            var buffer = new byte[8192];
            for (int n; (n = from.getInputStream().read(buffer)) > 0; ) {
                String text = new String(buffer, 0, n, ISO_8859_1);
                if (answers && text.contains("COMMIT") && loseCommit.getAndSet(false)) {
                    return;
                }
                to.getOutputStream().write(rewrite.apply(text).getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            // Either end has gone, and now both have.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
