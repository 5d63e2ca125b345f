package io.plykit.chess.search.stats;

import io.plykit.chess.Result;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Groups the matches of one search in several ways at once. Workers {@link #read} them, and one thread {@link #add}s. */
public final class Tallies {
    /** About how much heap a group takes, with a short key. */
    public static final int BYTES_PER_GROUP = 256;

    private final List<List<String>> groupings;
    private final @Nullable TagTest player;
    private final Charset charset;
    private final List<Map<GroupValues, Tally>> groups = new ArrayList<>();

    /** The groups may take half of the heap. */
    private long bytesLeft = Runtime.getRuntime().maxMemory() / 2;

    /** Each grouping is a list of {@link GroupKey}s' names. */
    public Tallies(List<List<String>> groupings, Request request, Charset charset) {
        this.groupings = groupings;
        this.charset = charset;
        player = Sides.namedPlayer(request);
        for (int grouping = 0; grouping < groupings.size(); grouping++) {
            groups.add(new HashMap<>());
        }
    }

    /** The groups of one batch's matches, for each grouping. Any thread may call it. */
    public List<List<Tally>> read(Matches matches) throws IOException {
        var sides = new Sides(player, matches.batch(), charset);
        TagNumbers whiteRatings = TagNumbers.ratings(matches.batch(), "WhiteElo");
        TagNumbers blackRatings = TagNumbers.ratings(matches.batch(), "BlackElo");
        var all = new BatchGroups[groupings.size()];
        for (int grouping = 0; grouping < all.length; grouping++) {
            all[grouping] = new BatchGroups(groupings.get(grouping), matches, charset);
        }
        for (int match = 0; match < matches.size(); match++) {
            int game = matches.game(match);
            Result result = matches.batch().result(game);
            boolean isWhite = sides.isWhite(game);
            boolean isBlack = sides.isBlack(game);
            // Where both sides would do, a game counts for White or, if it was found mirrored, for Black.
            boolean prefersBlack = isBlack && (!isWhite || Place.isMirrored(matches.place(match)));
            for (BatchGroups grouping : all) {
                if (isWhite && (grouping.isByPlayer || !prefersBlack)) {
                    grouping.add(match, true, result, whiteRatings.of(game), blackRatings.of(game));
                }
                if (isBlack && (grouping.isByPlayer || prefersBlack)) {
                    grouping.add(match, false, result, blackRatings.of(game), whiteRatings.of(game));
                }
            }
        }
        return Arrays.stream(all).map(grouping -> grouping.groups).toList();
    }

    /** Adds the groups of the next batch. */
    public void add(List<List<Tally>> batch) {
        for (int grouping = 0; grouping < batch.size(); grouping++) {
            for (Tally group : batch.get(grouping)) {
                Tally known = groups.get(grouping).putIfAbsent(group.values(), group);
                if (known == null) {
                    makeRoomFor(group);
                } else {
                    known.addAll(group);
                }
            }
        }
    }

    private void makeRoomFor(Tally group) {
        bytesLeft -= BYTES_PER_GROUP + group.values().characters();
        if (bytesLeft < 0) {
            throw new FilterException(
                    "by",
                    "makes more groups than fit in memory; add a filter, or give Java more, as in JAVA_OPTS=-Xmx8g");
        }
    }

    /** The groups of one grouping that have so many games, in order. */
    public List<Tally> sorted(int grouping, long fewestGames) {
        var sorted = new ArrayList<>(groups.get(grouping).values());
        sorted.removeIf(group -> group.games() < fewestGames);
        Collections.sort(sorted);
        return sorted;
    }
}
