package io.plykit.chess.search.stats;

import io.plykit.chess.Result;
import io.plykit.chess.search.found.Matches;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups one batch's matches by some keys. It goes by their numbers, and makes text only for a group's first game. */
final class BatchGroups {
    /** Two of these may have equal keys, where different numbers stand for one text. */
    final List<Tally> groups = new ArrayList<>();

    /** Whether a game counts once for each of its players, and not just once. */
    final boolean isByPlayer;

    private final GroupKey[] keys;

    /** For each key, a number for its value together with those of the keys before it. */
    private final PairNumbers[] combinations;

    private final int[] values;

    BatchGroups(List<String> names, Matches matches, Charset charset) throws IOException {
        isByPlayer = names.contains(GroupKey.PLAYER);
        keys = new GroupKey[names.size()];
        combinations = new PairNumbers[keys.length];
        values = new int[keys.length];
        for (int key = 0; key < keys.length; key++) {
            keys[key] = GroupKey.of(names.get(key), matches, charset);
            combinations[key] = new PairNumbers();
        }
    }

    void add(int match, boolean asWhite, Result result, int rating, int opponentRating) throws IOException {
        int group = 0;
        for (int key = 0; key < keys.length; key++) {
            values[key] = keys[key].number(match, asWhite);
            group = combinations[key].numberOf(group, values[key]);
        }
        if (group == groups.size()) {
            groups.add(new Tally(texts(match, asWhite)));
        }
        groups.get(group).add(result, asWhite, rating, opponentRating);
    }

    private GroupValues texts(int match, boolean asWhite) throws IOException {
        @Nullable String[] texts = new String[keys.length];
        for (int key = 0; key < keys.length; key++) {
            texts[key] = keys[key].text(values[key], match, asWhite);
        }
        return new GroupValues(texts);
    }
}
