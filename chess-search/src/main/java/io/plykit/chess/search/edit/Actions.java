package io.plykit.chess.search.edit;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.cleaning.CleaningRules;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.filter.FilterException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an edit does. An edit changes only a copy that nobody else has seen yet. */
public final class Actions {
    public boolean deletes;
    public boolean compacts;
    public @Nullable GameSource replacements;
    public CleaningRules cleaning = CleaningRules.NONE;
    /** New spellings of players, by the old ones. */
    public final Map<String, String> renamed = new HashMap<>();
    /** Values of tags, by the tags' names. */
    public final Map<String, String> set = new LinkedHashMap<>();

    public final List<String> unset = new ArrayList<>();

    public Actions copy() {
        var copy = new Actions();
        copy.deletes = deletes;
        copy.compacts = compacts;
        copy.replacements = replacements;
        copy.cleaning = cleaning;
        copy.renamed.putAll(renamed);
        copy.set.putAll(set);
        copy.unset.addAll(unset);
        return copy;
    }

    /** Whether it does anything to a game but delete it or rename its players. */
    public boolean rewrites() {
        return replacements != null || !unset.isEmpty() || !set.isEmpty() || !cleaning.equals(CleaningRules.NONE);
    }

    public boolean touchesGames() {
        return deletes || !renamed.isEmpty() || rewrites();
    }

    /** Refuses actions that do not go together, or not with the search or the encoding. */
    public void check(Request request, Charset charset) {
        SortAndLimit keep = request.keep();
        if (deletes && keep.isUnique()) {
            throw new FilterException(
                    "delete",
                    "with --unique would delete the first copy of every game; 'plykit pack --unique' drops the duplicates");
        } else if (deletes
                && request.condition().conjuncts().isEmpty()
                && keep.sample() == SortAndLimit.ALL
                && keep.limit() == SortAndLimit.ALL) {
            throw new FilterException("delete", "needs a filter, or it would delete every game");
        } else if (deletes && (rewrites() || !renamed.isEmpty())) {
            throw new FilterException("delete", "goes with no other action but --compact");
        }
        requireWritable("set", set.values(), charset);
        requireWritable("rename-player", renamed.values(), charset);
    }

    private static void requireWritable(String flag, Collection<String> values, Charset charset) {
        for (String value : values) {
            if (!charset.newEncoder().canEncode(value)) {
                throw new FilterException(flag, "cannot write '" + value + "' in " + charset);
            }
        }
    }
}
