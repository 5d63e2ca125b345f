package io.plykit.chess.search.explore;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.index.segment.FirstMoves;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.storage.NumberColumn;
import io.plykit.chess.index.storage.PackedNumbers;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.indexed.StoredFacts;
import io.plykit.chess.search.position.PlyTarget;
import io.plykit.chess.search.position.PositionSearch;
import io.plykit.chess.search.scan.SegmentWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts a segment's games in the explored position. Of most games in an opening, the node in the tree of openings
 * tells the next move, so only the others are replayed. It is immutable, and serves a whole search.
 */
final class OpeningMoves implements SegmentWork<PositionCounts> {
    private static final OpeningTree TREE = MoveModel.OPENINGS;
    private static final Result[] RESULTS = Result.values();

    /** A move from the position within the tree. The board is as the game is shown. */
    private record Branch(Board board, int move, boolean isMirrored) {}

    private final PositionSearch position;
    private final List<Branch> branches = new ArrayList<>();

    /** By the colour that really moves, if any branch has it: for each node, the number from 1 of its branch, or 0. */
    private final char[][] branchOfNode = {{}, {}};

    /** Whether the position is the usual start, so that the branches are the first moves. */
    private boolean isAtStart;

    OpeningMoves(PositionSearch position) {
        this.position = position;
        PlyTarget target = position.targets().get(0);
        if (target.hasOtherTests() || position.reaches().has(Reaches.Option.VARIATIONS)) {
            return;
        }
        var numbers = new HashMap<List<Long>, Integer>();
        for (int node : TREE.firstToHold(target.goal())) {
            Board board = TREE.board(node);
            if (target.hasRights(board)) {
                isAtStart = node == OpeningTree.ROOT;
                addBranches(node, board, !target.goal().patterns().get(0).holds(board), numbers);
            }
        }
    }

    /** Transpositions share their branches. */
    private void addBranches(int node, Board board, boolean isMirrored, Map<List<Long>, Integer> numbers) {
        int mover = PositionPattern.colorToMove(board);
        if (branchOfNode[mover].length == 0) {
            branchOfNode[mover] = new char[OpeningTree.NODES];
        }
        long hash = board.hash();
        board.flip ^= isMirrored ? 56 : 0;
        for (int child : TREE.children(node)) {
            int move = TREE.move(child, TREE.depth(node));
            Integer number = numbers.putIfAbsent(List.of(hash, (long) move), branches.size());
            if (number == null) {
                number = branches.size();
                branches.add(new Branch(board, move, isMirrored));
            }
            Arrays.fill(branchOfNode[mover], child, TREE.end(child), (char) (number + 1));
        }
    }

    @Override
    public PositionCounts apply(Matches matches) throws IOException {
        return PositionCounts.of(new Arrivals(matches, position, 1));
    }

    @Override
    public PositionCounts apply(SegmentBatch batch, BitSet games, Diagnostics diagnostics) throws IOException {
        var counts = new PositionCounts();
        var replayed = new Matches(batch, diagnostics);
        if (branches.isEmpty()) {
            replayed.addAll(games);
        } else {
            var sums = new Sums(batch.segment());
            replayed.addAll(isAtStart ? sums.addAtStart(games) : sums.add(games));
            sums.addTo(counts);
        }
        if (replayed.size() > 0) {
            counts.add(apply(replayed));
        }
        return counts;
    }

    /** The sums of one segment, by branch. The first place takes those of the games that lie in none. */
    private final class Sums {
        /** A rating is added above so many bits, in which the games that have one are counted. */
        private static final int COUNT_BITS = 17;

        private final Segment segment;
        private final int[] byResult = new int[RESULTS.length * (branches.size() + 1)];
        private final long[] ratings = new long[branches.size() + 1];
        private final int[] latestDates = new int[branches.size() + 1];

        // The columns of one word's 64 games. Ratings and dates are places among the distinct ones.
        private final int[] nodes = new int[Long.SIZE];
        private final int[] results = new int[Long.SIZE];
        private final int[] ratingPlaces = new int[Long.SIZE];
        private final int[] datePlaces = new int[Long.SIZE];

        Sums(Segment segment) {
            this.segment = segment;
        }

        /** Does what {@link #add(BitSet)} does, from the stored sums if all their games are wanted. */
        BitSet addAtStart(BitSet games) {
            FirstMoves stored = segment.firstMoves();
            BitSet others = stored.others();
            int inSums = segment.games() - others.cardinality();
            others.and(games);
            if (games.cardinality() - others.cardinality() < inSums) {
                return add(games);
            }
            int[] dates = segment.numbers(StoredFacts.DATE).distinct();
            for (int move = 0, number = 1; move < branches.size(); move++, number++) {
                for (Result result : RESULTS) {
                    byResult[RESULTS.length * number + result.ordinal()] = stored.games(move, result);
                }
                FirstMoves.Sum rating = stored.sum(move, StoredFacts.WHITE_RATING);
                ratings[number] = rating.total() << COUNT_BITS | rating.known();
                latestDates[number] = Arrays.binarySearch(
                        dates, stored.sum(move, StoredFacts.DATE).highest());
            }
            return others;
        }

        /** Returns the games that it could not add. */
        BitSet add(BitSet games) {
            BitSet left = segment.setUp();
            left.or(segment.unreadable());
            left.and(games);
            var inTree = (BitSet) games.clone();
            inTree.andNot(left);
            long[] words = inTree.toLongArray();
            for (int mover = PositionPattern.WHITE; mover <= PositionPattern.BLACK; mover++) {
                if (branchOfNode[mover].length > 0) {
                    add(words, mover);
                }
            }
            left.or(BitSet.valueOf(words));
            return left;
        }

        /** Adds the games in which one colour is to move, and takes them out of a bitmap. */
        private void add(long[] words, int mover) {
            NumberColumn rating = segment.numbers(StoredFacts.WHITE_RATING + mover);
            int[] distinct = rating.distinct();
            long[] addends = new long[distinct.length];
            for (int place = 0; place < addends.length; place++) {
                addends[place] = distinct[place] < 0 ? 0 : (long) distinct[place] << COUNT_BITS | 1;
            }
            PackedNumbers[] columns = {
                segment.nodes(),
                segment.results(),
                rating.places(),
                segment.numbers(StoredFacts.DATE).places()
            };
            int[][] values = {nodes, results, ratingPlaces, datePlaces};
            for (int word = 0; word < words.length; word++) {
                if (words[word] != 0) {
                    for (int column = 0; column < columns.length; column++) {
                        columns[column].read(word, words[word], values[column]);
                    }
                    words[word] = addWord(words[word], branchOfNode[mover], addends);
                }
            }
        }

        private long addWord(long games, char[] branchOf, long[] addends) {
            long left = 0;
            for (long rest = games; rest != 0; rest &= rest - 1) {
                int game = Long.numberOfTrailingZeros(rest);
                int branch = branchOf[nodes[game]];
                left |= (long) ((branch - 1) >>> 31) << game;
                byResult[RESULTS.length * branch + (results[game] & 3)]++;
                ratings[branch] += addends[ratingPlaces[game]];
                latestDates[branch] = Math.max(latestDates[branch], datePlaces[game]);
            }
            return left;
        }

        void addTo(PositionCounts counts) {
            int[] dates = segment.numbers(StoredFacts.DATE).distinct();
            for (int number = 1; number <= branches.size(); number++) {
                Branch branch = branches.get(number - 1);
                var score = new Score();
                for (Result result : RESULTS) {
                    int games = byResult[RESULTS.length * number + result.ordinal()];
                    score.add(branch.isMirrored ? Arrivals.mirrored(result) : result, games);
                }
                if (score.games() > 0) {
                    var played = new MoveCounts(branch.board, branch.move);
                    long rated = ratings[number] & ((1 << COUNT_BITS) - 1);
                    played.add(score, ratings[number] >>> COUNT_BITS, rated, dates[latestDates[number]]);
                    counts.add(played);
                }
            }
        }
    }
}
