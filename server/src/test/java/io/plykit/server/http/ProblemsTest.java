package io.plykit.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.Handler;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.play.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;

@ResourceLock(Resources.SYSTEM_ERR)
class ProblemsTest {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    private Answer answerOf(Handler route) throws IOException {
        PrintStream standardError = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        var listener = new WebServer.Listener("127.0.0.1", 0, 10);
        try (var server = new WebServer(listener, config -> config.routes.get("/", route))) {
            return Service.send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port())))
                    .join();
        } finally {
            System.setErr(standardError);
        }
    }

    @Test
    void aFullHeapIsExplainedAndLogged() throws IOException {
        Answer answer = answerOf(context -> {
            throw new OutOfMemoryError("Java heap space");
        });
        assertThat(answer.expect(500).get("detail")).contains("out of memory");
        assertThat(log.toString(UTF_8)).contains("OutOfMemoryError: Java heap space");
    }

    @Test
    void aFailureThatARouteExplainsItselfIsLoggedToo() throws IOException {
        answerOf(context -> {
                    throw new Refusal(500, "Block 3 is damaged.");
                })
                .expect(500);
        assertThat(log.toString(UTF_8)).contains("Block 3 is damaged.");
    }

    @Test
    void anErrorInTheMiddleOfAnAnswerDropsTheConnection() {
        assertThatThrownBy(() -> answerOf(context -> {
                    context.res().getOutputStream().write(new byte[100_000]);
                    throw new StackOverflowError();
                }))
                .hasCauseInstanceOf(IOException.class);
        assertThat(log.toString(UTF_8)).contains("StackOverflowError");
    }
}
