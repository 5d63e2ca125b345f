package io.plykit.chess.search.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.flags.Filters;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a search asks of an indexed group, and so what has to be decoded for it. */
class SkippingTest {
    /** A very short game stores no material. */
    private static final String MANY_MOVES = "Nf3 Nf6 Ng1 Ng8 ".repeat(15);

    private static final String GAMES = ("[White \"Tal\"]\n\n1. e4 c5 " + MANY_MOVES + "*\n\n").repeat(3)
            + ("[White \"Petrosian\"]\n\n1. d4 d5 " + MANY_MOVES + "*\n\n").repeat(50);

    /** The methods that were called on the group and on its tags. */
    private final List<String> calls = new ArrayList<>();

    @SuppressWarnings("unchecked")
    private <T> T watched(Class<T> type, Object real) {
        return (T) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            calls.add(method.getName());
            Object result = method.invoke(real, arguments);
            return method.getName().equals("tag") ? watched(method.getReturnType(), result) : result;
        });
    }

    private static Request request(String flag, String value) {
        return Filters.NONE.with(flag, value).toRequest();
    }

    private Matches select(String flag, String value) throws IOException {
        var archive = new ByteArrayOutputStream();
        new Packer().withLevel(Level.INDEXED).pack(new ByteArrayInputStream(GAMES.getBytes(UTF_8)), archive);
        try (GameSource source = GameSource.of("a.plyz", new ByteArrayInputStream(archive.toByteArray()));
                Splits splits = OpenedSource.of(source).splits()) {
            Batch group = watched(Batch.class, splits.next().read());
            calls.clear();
            return Planner.plan(request(flag, value).condition(), UTF_8).select(group, group.size(), new Diagnostics());
        }
    }

    @Test
    void aSearchByPositionOpensOnlyTheLinesThatMayReachItAndNoTag() throws IOException {
        assertThat(select("moves", "e4 c5").size()).isEqualTo(3);
        assertThat(calls).doesNotContain("tag", "text");
        assertThat(Collections.frequency(calls, "mainLine")).isEqualTo(3);
        assertThat(select("where", "not [Qq]").size()).isZero();
        assertThat(calls).doesNotContain("mainLine", "visit");

        assertThat(select("material", "KRvK").size()).isZero();
        assertThat(calls).doesNotContain("mainLine");
    }

    @Test
    void theExplorerPassesOverOtherOpenings() throws IOException {
        var explorer = new Explorer(Planner.exploring(request("moves", "e4 c5"), Set.of(), false));
        Matches all = select("games", "1..");
        assertThat(explorer.countsOf(all).score().games()).isEqualTo(3);
        assertThat(Collections.frequency(calls, "mainLine")).isEqualTo(3);
    }

    @Test
    void aGroupsNamesRuleItOutBeforeAnyGameIsLookedAt() throws IOException {
        assertThat(select("white", "Tal").size()).isEqualTo(3);
        assertThat(calls).contains("ids").doesNotContain("mainLine", "isReadable", "text");
        assertThat(select("white", "Fischer").size()).isZero();
        assertThat(calls).doesNotContain("ids", "mainLine");
    }
}
