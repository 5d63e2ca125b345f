package io.plykit.server.http;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.javalin.http.Context;
import io.plykit.server.play.Refusal;
import io.plykit.tictactoe.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** A request's JSON object, and its other inputs. Whatever is malformed is refused by name. */
public final class Body {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build();

    private final JsonNode object;

    public Body(Context context) {
        this(parse(bytes(context)));
    }

    public Body(Request request) {
        this(parse((byte[]) request.getAttribute(BodyGatherer.BYTES)));
    }

    private Body(JsonNode object) {
        this.object = object;
    }

    private static JsonNode parse(byte[] bytes) {
        JsonNode object;
        try {
            object = JSON.readTree(bytes);
        } catch (JacksonException e) {
            // Jackson's message quotes the body, which may hold an invite.
            String place = e.getLocation() == null
                    ? ""
                    : " near column " + e.getLocation().getColumnNr();
            throw new Refusal(400, "The body is not valid JSON" + place + ".");
        } catch (IOException e) {
            throw new Refusal(400, "The body is not text.");
        }
        if (!object.isObject()) {
            throw new Refusal(400, "The body must be a JSON object.");
        }
        return object;
    }

    /** For a route whose body may be left out. */
    public static Body orEmpty(Context context) {
        return bytes(context).length == 0 ? new Body(JSON.createObjectNode()) : new Body(context);
    }

    public static byte[] bytes(Context context) {
        return (byte[]) context.req().getAttribute(BodyGatherer.BYTES);
    }

    /** A query parameter or header that counts from 0, or {@code absent}. */
    public static int count(String name, @Nullable String text, int absent) {
        if (text == null || text.isEmpty()) {
            return absent;
        } else if (!text.matches("\\d{1,9}")) {
            throw new Refusal(400, name + " must be a whole number from 0 to 999999999.");
        }
        return Integer.parseInt(text);
    }

    public boolean has(String field) {
        return object.hasNonNull(field);
    }

    public String text(String field) {
        if (!object.path(field).isTextual()) {
            throw Refusal.ofField(field, "must be a string");
        }
        return object.path(field).textValue();
    }

    public int count(String field) {
        return count(field, 0, Integer.MAX_VALUE);
    }

    public int count(String field, int least, int most) {
        JsonNode value = object.path(field);
        boolean whole = value.canConvertToExactIntegral() && value.canConvertToInt();
        if (!whole || value.intValue() < least || value.intValue() > most) {
            throw Refusal.ofField(field, "must be a whole number from " + least + " to " + most);
        }
        return value.intValue();
    }

    public boolean flag(String field) {
        if (!object.path(field).isBoolean()) {
            throw Refusal.ofField(field, "must be true or false");
        }
        return object.path(field).booleanValue();
    }

    public Body object(String field) {
        if (!object.path(field).isObject()) {
            throw Refusal.ofField(field, "must be an object");
        }
        return new Body(object.path(field));
    }

    public List<String> fieldsBesides(Set<String> known) {
        return object.propertyStream()
                .map(Map.Entry::getKey)
                .filter(field -> !known.contains(field))
                .toList();
    }

    /** The same text for the same fields, whatever their order and spacing. */
    public String canonicalJson() {
        try {
            return JSON.writeValueAsString(object);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean hasShape() {
        return has("size") || has("rows") || has("cols") || has("k");
    }

    /** Either {@code size} or {@code rows} and {@code cols}: 3 if absent. {@code k} is the shorter side if absent. */
    public Shape shape() {
        boolean oblong = has("rows") || has("cols");
        if (oblong && has("size")) {
            throw new Refusal(400, "Give either \"size\", or \"rows\" and \"cols\".");
        }
        int size = has("size") ? count("size") : 3;
        try {
            int rows = oblong ? count("rows") : Shape.square(size).rows();
            int cols = oblong ? count("cols") : size;
            return new Shape(rows, cols, has("k") ? count("k") : Math.min(rows, cols));
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, "There is no such board: " + e.getMessage() + ".");
        }
    }
}
