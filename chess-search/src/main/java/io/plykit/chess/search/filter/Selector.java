package io.plykit.chess.search.filter;

import static io.plykit.chess.search.filter.PositionFilter.NO_PLY;

import io.plykit.chess.archive.batch.Batch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a batch's games by the filters that judge one game alone, the cheapest first: numbers, tags, and then moves.
 * It is immutable. Use one for a whole search, on any number of threads.
 */
public final class Selector {
    private final Criteria criteria;
    private final Charset charset;
    private final boolean usesShortcuts;
    private final @Nullable PositionFilter position;
    private final GameFilter[] gameFilters;
    private final boolean needsMoves;

    /** Without shortcuts it looks at every value and every ply, which is how the shortcuts are tested. */
    public Selector(Criteria criteria, Charset charset, boolean usesShortcuts) {
        this.criteria = criteria.check();
        this.charset = charset;
        this.usesShortcuts = usesShortcuts;
        this.position = criteria.positionFilter();
        this.gameFilters = criteria.gameFilters.toArray(new GameFilter[0]);
        this.needsMoves = criteria.needsMoves();
    }

    /** Whether a game from one number to another may match. If none can, their split need not be read. */
    public boolean mayMatch(long firstGame, long lastGame) {
        for (GameNumbers numbers : criteria.numberFilters) {
            if (usesShortcuts && !numbers.holdsForAny(firstGame, lastGame)) {
                return false;
            }
        }
        return true;
    }

    /** The matches among a batch's games. The file's name is only passed on. */
    public Matches select(String file, Batch batch, Notes notes) throws IOException {
        return select(file, batch, batch.size(), notes);
    }

    /** The matches among a batch's first games. */
    public Matches select(String file, Batch batch, int firstGames, Notes notes) throws IOException {
        BitSet searched = numbered(batch, firstGames);
        var candidates = (BitSet) searched.clone();
        if (!searched.isEmpty()) {
            // Each filter sees all these games, so that its notes depend neither on the others nor on the batches.
            var tags = new BatchTags(batch, searched, notes, charset, usesShortcuts);
            for (TagFilter filter : criteria.tagFilters) {
                candidates.and(filter.matching(tags));
            }
        }
        var matches = new Matches(file, batch, notes);
        if (position == null && gameFilters.length == 0) {
            matches.addAll(candidates);
        } else {
            addByMoves(batch, candidates, matches);
        }
        return matches;
    }

    private BitSet numbered(Batch batch, int firstGames) {
        var games = new BitSet(firstGames);
        games.set(0, firstGames);
        for (GameNumbers numbers : criteria.numberFilters) {
            for (int game = 0; game < firstGames; game++) {
                long number = batch.gamesBefore() + game + 1;
                if (!numbers.holdsForAny(number, number)) {
                    games.clear(game);
                }
            }
        }
        return games;
    }

    private void addByMoves(Batch batch, BitSet candidates, Matches matches) throws IOException {
        if (position != null && usesShortcuts) {
            position.dropUnreachable(batch, candidates);
        }
        for (int run = candidates.nextSetBit(0); run >= 0; ) {
            int end = candidates.nextClearBit(run);
            for (int game = run; game < end; game++) {
                addIfItMatches(batch, game, matches);
            }
            run = candidates.nextSetBit(end);
        }
    }

    /** The position goes first, since it leaves most games after a few moves, while text must be read whole for the rest. */
    private void addIfItMatches(Batch batch, int game, Matches matches) throws IOException {
        int ply = position == null ? NO_PLY : position.firstPly(batch.mainLine(game), usesShortcuts);
        if (position != null && ply == NO_PLY) {
            matches.noteNeverReached(game);
            return;
        }
        boolean holds = true;
        for (int i = 0; holds && i < gameFilters.length; i++) {
            holds = gameFilters[i].holds(batch, game);
        }
        if (needsMoves && !batch.isReadable(game)) {
            matches.notes().noteUnreadable();
        } else if (holds) {
            matches.add(game, ply);
        }
    }
}
