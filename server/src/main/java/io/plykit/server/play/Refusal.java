package io.plykit.server.play;

import java.util.Map;

/** A request that is not carried out: its HTTP status, the cause in plain words, and facts for a program. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Map<String, Object> facts;

    public Refusal(int status, String detail) {
        this(status, detail, Map.of());
    }

    public Refusal(int status, String detail, Map<String, Object> facts) {
        super(detail, null, false, false);
        this.status = status;
        this.facts = facts;
    }

    /** A bad value in a request's body. {@code problem} ends the sentence that the field's name begins. */
    public static Refusal ofField(String field, String problem) {
        return new Refusal(400, "\"" + field + "\" " + problem + ".", Map.of("field", field));
    }

    public static Refusal tooMany(String detail, long retrySeconds) {
        return new Refusal(429, detail, Map.of("retryAfter", retrySeconds));
    }

    public int status() {
        return status;
    }

    public Map<String, Object> facts() {
        return facts;
    }
}
