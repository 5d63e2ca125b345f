package io.plykit.server.api;

import io.plykit.chess.Game;
import io.plykit.chess.Position;
import io.plykit.server.http.Body;
import io.plykit.server.play.Action;
import io.plykit.server.play.DrawOffers;
import io.plykit.server.play.Refusal;
import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the fields of the requests that make and join games, and that offer draws. A bad value is refused by name. */
final class GameRequests {
    private static final Set<String> KNOWN = Set.of(
            "game", "size", "rows", "cols", "k", "clock", "name", "color", "fen", "variant", "key", "untimedGuest");
    private static final Set<String> KNOWN_IN_CLOCK = Set.of("limit", "increment");

    private static final int LONGEST_NAME = 40;

    /** Control characters, line breaks, and halves of a surrogate pair. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private static final String BEARER = "Bearer ";

    private GameRequests() {}

    static Setup setup(Body body) {
        return switch (body.text("game")) {
            case Setup.TICTACTOE -> {
                if (body.has("fen") || body.has("variant")) {
                    throw new Refusal(400, "Only chess has a \"fen\" or a \"variant\".");
                }
                yield Setup.ticTacToe(body.shape(), clock(body));
            }
            case Setup.CHESS -> {
                if (body.hasShape()) {
                    throw new Refusal(400, "Chess has no size to choose.");
                }
                yield Setup.chess(start(body), clock(body));
            }
            default -> throw Refusal.ofField("game", "must be \"tictactoe\" or \"chess\"");
        };
    }

    private static Position start(Body body) {
        boolean chess960 = switch (body.has("variant") ? body.text("variant") : "standard") {
            case "standard" -> false;
            case "chess960" -> true;
            default -> throw Refusal.ofField("variant", "must be \"standard\" or \"chess960\"");
        };
        if (!body.has("fen")) {
            return chess960 ? Position.chess960(ThreadLocalRandom.current().nextInt(960)) : Position.start();
        }
        Position start;
        try {
            start = chess960 ? Position.fromChess960Fen(body.text("fen")) : Position.fromFen(body.text("fen"));
        } catch (IllegalArgumentException e) {
            throw Refusal.ofField("fen", "is no position to play from: " + e.getMessage());
        }
        if (Game.from(start).ending().isPresent()) {
            throw Refusal.ofField("fen", "is a position in which the game is already over");
        }
        return start;
    }

    private static @Nullable TimeControl clock(Body body) {
        if (!body.has("clock")) {
            return null;
        }
        Body clock = body.object("clock");
        return new TimeControl(
                clock.count("limit", 1, TimeControl.LONGEST_LIMIT),
                clock.has("increment") ? clock.count("increment", 0, TimeControl.LONGEST_INCREMENT) : 0);
    }

    static int seat(Body body) {
        return switch (body.has("color") ? body.text("color") : "white") {
            case "white" -> 1;
            case "black" -> 2;
            case "random" -> 1 + ThreadLocalRandom.current().nextInt(2);
            default -> throw Refusal.ofField("color", "must be \"white\", \"black\" or \"random\"");
        };
    }

    static boolean untimedGuest(Body body) {
        return body.has("untimedGuest") && body.flag("untimedGuest");
    }

    static Action draw(Body body, String token) {
        boolean agree = body.flag("agree");
        if (body.has("offer")) {
            if (!agree || body.has("answer")) {
                throw Refusal.ofField("offer", "needs \"agree\" to be true, and no \"answer\"");
            }
            return DrawOffers.offer(token, offerNumber(body, "offer"), body.count("ply"));
        }
        return body.has("answer")
                ? DrawOffers.answer(token, offerNumber(body, "answer"), agree)
                : DrawOffers.offerOrAnswer(token, agree);
    }

    static int offerNumber(Body body, String field) {
        return body.count(field, 1, Integer.MAX_VALUE);
    }

    static @Nullable String name(Body body) {
        String name = body.has("name") ? body.text("name").strip() : "";
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw Refusal.ofField("name", "may have at most " + LONGEST_NAME + " characters");
        } else if (NOT_IN_A_NAME.matcher(name).find()) {
            throw Refusal.ofField("name", "must be one line of text, without control characters");
        }
        return name.isEmpty() ? null : name;
    }

    /** The secret that makes a request safe to repeat. Tokens are derived from it, so a short one is refused. */
    static @Nullable String key(Body body) {
        String key = body.has("key") ? body.text("key") : null;
        if (key != null && (key.length() < 20 || key.length() > 128)) {
            throw Refusal.ofField("key", "must be a random secret of 20 to 128 characters, such as a UUID");
        }
        return key;
    }

    /** The key of a new game. It includes the other fields, so that another request is never taken for a repeat. */
    static @Nullable String keyOfNewGame(Body body) {
        return key(body) == null ? null : body.canonicalJson();
    }

    /** The names of a new game's fields that mean nothing here. */
    static List<String> ignored(Body body) {
        var ignored = new ArrayList<>(body.fieldsBesides(KNOWN));
        if (body.has("clock")) {
            body.object("clock").fieldsBesides(KNOWN_IN_CLOCK).forEach(field -> ignored.add("clock." + field));
        }
        return ignored;
    }

    /** The token in an {@code Authorization} header, or an empty one, which holds no seat. */
    static String token(@Nullable String header) {
        boolean bearer = header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return header != null && bearer ? header.substring(BEARER.length()).strip() : "";
    }
}
