package io.plykit.chess.search;

import io.plykit.chess.search.filter.Flag;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Short ways for tests to write queries and matches. */
public final class Queries {
    private static final Pattern SHELL_WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private Queries() {}

    /** Reads flags as they are typed in a shell. */
    public static Query typed(String arguments) {
        Iterator<String> words = SHELL_WORD
                .matcher(arguments)
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .iterator();
        Query query = Query.all();
        while (words.hasNext()) {
            String name = words.next().substring("--".length());
            query = query.with(name, Flag.named(name).orElseThrow().isSwitch() ? "" : words.next());
        }
        return query;
    }

    static Query of(List<Map.Entry<String, String>> flags) {
        Query query = Query.all();
        for (Map.Entry<String, String> flag : flags) {
            query = query.with(flag.getKey(), flag.getValue());
        }
        return query;
    }

    /** A match's number, and after a colon any ply. */
    public static String describe(GameSummary match) {
        return match.number() + (match.ply().isEmpty() ? "" : ":" + match.ply().getAsInt());
    }
}
