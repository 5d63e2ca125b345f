package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Flag;
import io.plykit.server.play.Refusal;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A request's query: filters under their flags' names, and the route's own parameters. A bad one is refused by name. */
final class SearchRequest {
    private static final int MOST_PARAMETERS = 100;
    private static final Set<String> COMMON_PARAMETERS = Set.of("offset", "limit", "source", "board-apart", "ticket");

    /** The filters that give a whole position. */
    private static final Set<String> BOARD = Set.of("fen", "moves");

    /** With one of these, the explorer is refused or does not count the games of the list. */
    private static final Set<String> NOT_IN_OVERVIEW = Set.of("player", "fide-id", "unique", "sort");

    private final String path;
    private final List<Map.Entry<String, String>> filters = new ArrayList<>();
    private final Map<String, String> parameters = new LinkedHashMap<>();

    SearchRequest(Context context, String... routeParameters) {
        path = context.path();
        String query = context.queryString();
        String[] pairs = query == null ? new String[0] : query.split("&", -1);
        if (pairs.length > MOST_PARAMETERS) {
            throw new Refusal(400, "A request has at most " + MOST_PARAMETERS + " parameters.");
        }
        for (String pair : pairs) {
            if (!pair.isEmpty()) {
                add(pair.split("=", 2), List.of(routeParameters));
            }
        }
        // A bad filter is refused at once, and not after a wait for a turn.
        query(name -> true);
    }

    private void add(String[] pair, List<String> routeParameters) {
        String name = decode(pair[0], pair[0]);
        String value = pair.length == 1 ? "" : decode(name, pair[1]);
        if (!COMMON_PARAMETERS.contains(name) && !routeParameters.contains(name)) {
            requireOffered(name, value);
            filters.add(Map.entry(name, value));
        } else if (parameters.put(name, value) != null) {
            throw refusal(name, "may be given only once");
        }
    }

    /** Javalin would drop a parameter that it cannot decode, and the search would run without that filter. */
    private static String decode(String name, String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw refusal(name, "has a % that is not written as %25");
        }
    }

    private static void requireOffered(String name, String value) {
        Flag flag = Flag.named(name).orElse(null);
        if (flag == Flag.SAMPLE || flag == Flag.SEED || (flag != null && flag.readsFile())) {
            throw refusal(name, "is offered only by 'plykit find'");
        } else if (flag != null && flag.hasRegex(value)) {
            throw refusal(name, "takes NAME=VALUE here, and a regular expression only in 'plykit find'");
        }
    }

    /** The search for a list of games. Like the explorer, it compares a board's rights to castle and to take en passant. */
    Query forList() {
        return search(name -> true);
    }

    /** The search for an answer that has no order, such as the explorer's. */
    Query unsorted() {
        return search(name -> !name.equals("sort"));
    }

    /** With {@code board-apart}, the other position filters hold together at any ply, which is then the match's. */
    private Query search(Predicate<String> isUsed) {
        try {
            if (!isBoardApart() || !hasAny(BOARD)) {
                return query(isUsed).with("exact").check();
            }
            Query board = query(name -> BOARD.contains(name) || name.equals("variations"))
                    .with("exact");
            return query(isUsed.and(name -> !BOARD.contains(name)))
                    .and(board.condition())
                    .check();
        } catch (FilterException e) {
            throw refusalOf(e, null);
        }
    }

    private Query query(Predicate<String> isUsed) {
        Query query = Query.all();
        for (Map.Entry<String, String> filter : filters) {
            try {
                query = isUsed.test(filter.getKey()) ? query.with(filter.getKey(), filter.getValue()) : query;
            } catch (FilterException e) {
                throw refusalOf(e, filter.getValue());
            }
        }
        return query;
    }

    private boolean isBoardApart() {
        String value = parameters.getOrDefault("board-apart", "false");
        if (!value.matches("|true|false")) {
            throw refusal("board-apart", "must be true or false");
        }
        return !value.equals("false");
    }

    private boolean hasAny(Set<String> names) {
        return filters.stream().anyMatch(filter -> names.contains(filter.getKey()));
    }

    boolean namesPlayer() {
        return hasAny(Set.of("player", "white", "black", "fide-id"));
    }

    boolean isSorted() {
        return hasAny(Set.of("sort"));
    }

    long offset() {
        return number("offset", 0, Long.MAX_VALUE, 0);
    }

    long number(String name, long least, long most, long absent) {
        String text = parameters.get(name);
        if (text == null) {
            return absent;
        }
        long value = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        if (value < least || value > most) {
            throw refusal(
                    name, "must be a whole number from " + least + (most == Long.MAX_VALUE ? " up" : " to " + most));
        }
        return value;
    }

    String text(String name) {
        return parameters.getOrDefault(name, "");
    }

    /** A word that the client made up, by which it can ask for this search's progress. */
    @Nullable
    String ticket() {
        return parameters.get("ticket");
    }

    /** Whether it asks for the list or the explorer as an overview has them, which makes both in one reading. */
    boolean isForOverview() {
        return path.matches(".*/(games|explore)")
                && !hasAny(NOT_IN_OVERVIEW)
                && text("offset").matches("0?")
                && List.of("", String.valueOf(CollectionRoutes.USUAL_PAGE)).contains(text("limit"));
    }

    /** The same for requests that one search answers, and for no others. */
    List<Object> identity() {
        var decisive = new LinkedHashMap<>(parameters);
        decisive.remove("ticket");
        if (isForOverview()) {
            decisive.keySet().removeAll(Set.of("offset", "limit"));
            return List.of(filters, decisive);
        }
        return List.of(path, filters, decisive);
    }

    static Refusal refusal(String name, String reason) {
        return new Refusal(400, name + " " + reason + ".", Map.of("filter", name, "reason", reason));
    }

    /** A page can put the reason beside the field that holds this filter, and this value if it is known. */
    static Refusal refusalOf(FilterException fault, @Nullable String value) {
        if (value == null || Flag.named(fault.flag()).isEmpty()) {
            return refusal(fault.flag(), fault.reason());
        }
        String example = fault.example().isEmpty() ? "" : " For example: " + fault.flag() + "=" + fault.example();
        var details = new LinkedHashMap<String, Object>(
                Map.of("filter", fault.flag(), "value", value, "reason", fault.reason()));
        fault.offset().ifPresent(offset -> details.put("offset", offset));
        return new Refusal(400, fault.flag() + ": " + fault.reason() + "." + example, details);
    }
}
