package io.plykit.chess.search.plan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.position.GameFinder;
import io.plykit.chess.search.position.PositionSearch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The steps that choose a batch's games, in the order in which they are taken. The {@link Planner} makes it. It is
 * immutable, and any number of threads may use it.
 *
 * @param numbers tests of the games' numbers, or their negations, by which whole splits are passed over
 * @param tags conditions that read only tags, and judge a whole batch at once
 * @param position gives each match its ply. It comes before the other tests of moves, since it leaves most games early.
 * @param perGame all the other conditions, the cheapest first
 * @param searches how to look for each {@link Reaches} among those
 * @param needsMoves whether unreadable games are left out
 */
public record Plan(
        List<Node> numbers,
        List<Node> tags,
        @Nullable PositionSearch position,
        List<Node> perGame,
        Map<Reaches, PositionSearch> searches,
        boolean needsMoves,
        Charset charset) {

    /** Whether a game of a file from one number to another may match. If none can, their split need not be read. */
    public boolean mayMatch(String file, long first, long last) {
        for (Node test : numbers) {
            Ranges listed = ((GameNumbers) test.leaves().get(0)).in(file);
            if (test instanceof Node.Not ? listed.covers(first, last) : !listed.overlaps(first, last)) {
                return false;
            }
        }
        return true;
    }

    /** No game of a file before this one can match. */
    public long firstGame(String file) {
        long first = 1;
        for (Node test : numbers) {
            first = test instanceof GameNumbers listed
                    ? Math.max(first, listed.in(file).first())
                    : first;
        }
        return first;
    }

    /** The matches among a batch's first games. The diagnostics are the batch's own, and name its file. */
    public Matches select(Batch batch, int firstGames, Diagnostics diagnostics) throws IOException {
        var games = new BitSet(firstGames);
        games.set(0, firstGames);
        return select(batch, games, diagnostics);
    }

    /** Makes matches of some games that are known to match, by finding where the position filters hold in each. */
    public Matches locate(Batch batch, BitSet games, Diagnostics diagnostics) throws IOException {
        var matches = new Matches(batch, diagnostics);
        if (position == null) {
            matches.addAll(games);
            return matches;
        }
        GameFinder finder = position.in(batch);
        for (int game = games.nextSetBit(0); game >= 0; game = games.nextSetBit(game + 1)) {
            matches.add(game, finder.find(game));
        }
        return matches;
    }

    /** The matches among some games of a batch. The set is used up. */
    public Matches select(Batch batch, BitSet games, Diagnostics diagnostics) throws IOException {
        return new BatchSelection(this, batch, games, diagnostics).matches();
    }
}
