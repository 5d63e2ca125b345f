package io.plykit.chess.search.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.scan.Scan;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    private Matches select(Criteria criteria, boolean usesShortcuts) throws IOException {
        var archive = new ByteArrayOutputStream();
        new Packer().withLevel(Level.INDEXED).pack(new ByteArrayInputStream(GAMES.getBytes(UTF_8)), archive);
        try (GameSource source = GameSource.of("a.plyz", new ByteArrayInputStream(archive.toByteArray()));
                Splits splits = OpenedSource.of(source).splits()) {
            Batch group = watched(Batch.class, splits.next().read());
            calls.clear();
            return new Selector(criteria, UTF_8, usesShortcuts).select("a.plyz", group, new Notes());
        }
    }

    @Test
    void aSearchByPositionOpensOnlyTheLinesThatMayReachItAndNoTag() throws IOException {
        Criteria sicilian = Criteria.NONE.with("moves", "e4 c5");
        assertThat(select(sicilian, true).size()).isEqualTo(3);
        assertThat(calls).doesNotContain("tag", "text");
        assertThat(Collections.frequency(calls, "mainLine")).isEqualTo(3);
        assertThat(select(sicilian, false).size()).isEqualTo(3);
        assertThat(Collections.frequency(calls, "mainLine")).isEqualTo(53);
        assertThat(select(Criteria.NONE.with("material", "KRvK"), true).size()).isZero();
        assertThat(calls).doesNotContain("mainLine");
    }

    @Test
    void theExplorerPassesOverOtherOpenings() throws IOException {
        var explorer = new Explorer(Criteria.NONE.with("moves", "e4 c5"));
        Matches all = select(Criteria.NONE, true);
        assertThat(explorer.countsOf(all, new Scan(List.of())).score().games()).isEqualTo(3);
        // One line is opened again, for the board on which its move is spelled.
        assertThat(Collections.frequency(calls, "mainLine")).isEqualTo(4);
    }

    @Test
    void aGroupsNamesRuleItOutBeforeAnyGameIsLookedAt() throws IOException {
        assertThat(select(Criteria.NONE.with("white", "Tal"), true).size()).isEqualTo(3);
        assertThat(calls).contains("ids").doesNotContain("mainLine", "isReadable", "text");
        assertThat(select(Criteria.NONE.with("white", "Fischer"), true).size()).isZero();
        assertThat(calls).doesNotContain("ids", "mainLine");
    }
}
