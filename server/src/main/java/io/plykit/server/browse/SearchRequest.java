package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.search.filter.Criteria;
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
    private static final Set<String> COMMON_PARAMETERS = Set.of("offset", "limit", "source", "apart", "ticket");

    /** The filters that give a whole position, and those that say only something about one. */
    private static final Set<String> BOARD = Set.of("fen", "moves");

    private static final Set<String> PATTERN = Set.of("pieces", "material", "stable", "either-color");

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
        criteria(Criteria.NONE, name -> true);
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
        Flag flag = Flag.named(name);
        if (flag == Flag.SAMPLE || flag == Flag.SEED || (flag != null && flag.readsFile())) {
            throw refusal(name, "is offered only by 'plykit find'");
        } else if (flag != null && flag.hasRegex(value)) {
            throw refusal(name, "takes NAME=VALUE here, and a regular expression only in 'plykit find'");
        }
    }

    /** The search for a list of games. With {@code apart}, a match's ply is where its pieces and material first hold. */
    Criteria forList() {
        return criteria(BOARD, name -> true);
    }

    /** The search for the explorer, which has no order. */
    Criteria forExplorer() {
        return criteria(PATTERN, name -> !name.equals("sort"));
    }

    /** With {@code apart}, the board and the pattern need not hold at one ply, and one of them may hold at any. */
    private Criteria criteria(Set<String> atAnyPly, Predicate<String> isUsed) {
        if (!isApart() || !hasAny(BOARD) || !hasAny(PATTERN)) {
            return criteria(Criteria.NONE, isUsed).check();
        }
        Criteria passed = criteria(Criteria.NONE, atAnyPly::contains).check().withPositionAtAnyPly();
        return criteria(passed, isUsed.and(name -> !atAnyPly.contains(name))).check();
    }

    private Criteria criteria(Criteria base, Predicate<String> isUsed) {
        Criteria criteria = base;
        for (Map.Entry<String, String> filter : filters) {
            try {
                criteria = isUsed.test(filter.getKey()) ? criteria.with(filter.getKey(), filter.getValue()) : criteria;
            } catch (FilterException e) {
                throw refusalOf(e, filter.getValue());
            }
        }
        return criteria;
    }

    private boolean isApart() {
        String value = parameters.getOrDefault("apart", "false");
        if (!value.matches("|true|false")) {
            throw refusal("apart", "must be true or false");
        }
        return !value.equals("false");
    }

    private boolean hasAny(Set<String> names) {
        return filters.stream().anyMatch(filter -> names.contains(filter.getKey()));
    }

    boolean isSorted() {
        return hasAny(Set.of("sort"));
    }

    /** Whether it leaves the games' text, clocks and rarer tags alone, which would make their batches too large to keep. */
    boolean readsOnlySmallColumns() {
        return !path.matches(".*/(game|pgn)/?") && !hasAny(Set.of("has", "not-has", "tag", "not-tag"));
    }

    boolean isPaged() {
        return parameters.containsKey("offset") || parameters.containsKey("limit");
    }

    long offset() {
        return number("offset", 0, Long.MAX_VALUE, 0);
    }

    /** The size of a page, which is also the largest that may be asked for if none is. */
    int limit(int most) {
        return (int) number("limit", 0, most, most);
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

    /** All the files, or the one that {@code source} counts to. */
    List<OpenFile> filesOf(Snapshot snapshot) {
        return parameters.containsKey("source")
                ? List.of(snapshot.files.get((int) number("source", 1, snapshot.files.size(), 1) - 1))
                : snapshot.files;
    }

    /** Whether it asks for the list or the explorer as an {@link Overview} has them. */
    boolean isForOverview() {
        return path.matches(".*/(games|explore)")
                && !hasAny(NOT_IN_OVERVIEW)
                && text("offset").matches("0?")
                && List.of("", String.valueOf(Overview.PAGE)).contains(text("limit"));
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
        if (value == null || Flag.named(fault.flag()) == null) {
            return refusal(fault.flag(), fault.reason());
        }
        String example = fault.example().isEmpty() ? "" : " For example: " + fault.flag() + "=" + fault.example();
        return new Refusal(
                400,
                fault.flag() + ": " + fault.reason() + "." + example,
                Map.of("filter", fault.flag(), "value", value, "reason", fault.reason()));
    }
}
