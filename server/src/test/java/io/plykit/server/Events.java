package io.plykit.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** A client of an event stream. It reads only when asked to. */
public final class Events implements AutoCloseable {
    public record Event(String id, String name, JsonNode data) {
        /** As in {@code 1 e2e4} or {@code end resignation}. */
        @Override
        public String toString() {
            return name.equals("move")
                    ? id + " " + data.get("move").asText()
                    : (name + " " + data.path("reason").asText()).strip();
        }
    }

    private final InputStream body;
    private final BufferedReader lines;

    public Events(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response =
                Service.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        body = response.body();
        lines = new BufferedReader(new InputStreamReader(body, UTF_8));
    }

    /** The next event, or null once the server has closed the stream. */
    public Event next() throws IOException {
        var fields = new HashMap<String, String>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty() && fields.containsKey("data")) {
                return new Event(fields.get("id"), fields.get("event"), Service.parse(fields.get("data")));
            } else if (line.indexOf(':') > 0) {
                fields.put(line.substring(0, line.indexOf(':')), line.substring(line.indexOf(':') + 2));
            }
        }
        return null;
    }

    /** The next event whose data holds this text. Heartbeats may come before it. */
    public Event nextWith(String text) throws IOException {
        Event event = next();
        while (!event.data().toString().contains(text)) {
            event = next();
        }
        return event;
    }

    public List<String> untilClosed() throws IOException {
        var events = new ArrayList<String>();
        for (Event event = next(); event != null; event = next()) {
            events.add(event.toString());
        }
        return events;
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
