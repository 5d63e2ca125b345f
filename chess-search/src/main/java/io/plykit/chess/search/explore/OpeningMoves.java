package io.plykit.chess.search.explore;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import io.plykit.chess.bitboard.Board;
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

    /** A move from the position within the tree. The board is as the game is shown, and the mover is the real one. */
    private record Branch(Board board, int move, int mover, boolean isMirrored) {}

    private final PositionSearch position;
    private final List<Branch> branches = new ArrayList<>();

    /** For each node, one more than the number of the branch that it lies in, or 0. */
    private final char[] branchOfNode = new char[OpeningTree.NODES];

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
                addBranches(node, board, !target.goal().patterns().get(0).holds(board), numbers);
            }
        }
    }

    /** Transpositions share their branches. */
    private void addBranches(int node, Board board, boolean isMirrored, Map<List<Long>, Integer> numbers) {
        int mover = PositionPattern.colorToMove(board);
        long hash = board.hash();
        board.flip ^= isMirrored ? 56 : 0;
        for (int child = node + 1, end = TREE.end(node); child < end; child = TREE.end(child)) {
            int move = TREE.move(child, TREE.depth(node));
            Integer number = numbers.putIfAbsent(List.of(hash, (long) move), branches.size());
            if (number == null) {
                number = branches.size();
                branches.add(new Branch(board, move, mover, isMirrored));
            }
            Arrays.fill(branchOfNode, child, TREE.end(child), (char) (number + 1));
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
            replayed.addAll(sums.add(games));
            sums.addTo(counts);
        }
        if (replayed.size() > 0) {
            counts.add(apply(replayed));
        }
        return counts;
    }

    /** The sums of one segment, by branch. The first place takes those of the games that lie in none. */
    private final class Sums {
        // What each branch has in the one array: its games by result, and then these.
        private static final int RATING_SUM = 4;
        private static final int RATED_GAMES = 5;
        private static final int LATEST_DATE = 6;
        private static final int MOVER = 7;
        private static final int STRIDE = 8;

        private final Segment segment;
        private final long[] sums = new long[STRIDE * (branches.size() + 1)];

        Sums(Segment segment) {
            this.segment = segment;
            for (int branch = 0; branch < branches.size(); branch++) {
                sums[STRIDE * (branch + 1) + MOVER] = branches.get(branch).mover;
            }
        }

        /** Returns the games that it could not add. */
        BitSet add(BitSet games) {
            BitSet left = segment.setUp();
            left.or(segment.unreadable());
            left.and(games);
            var inTree = (BitSet) games.clone();
            inTree.andNot(left);
            long[] words = inTree.toLongArray();
            NumberColumn[] ratings = {
                segment.numbers(StoredFacts.WHITE_RATING), segment.numbers(StoredFacts.BLACK_RATING)
            };
            PackedNumbers[] places = {ratings[0].places(), ratings[1].places()};
            int[][] distinct = {ratings[0].distinct(), ratings[1].distinct()};
            for (int word = 0; word < words.length; word++) {
                words[word] = words[word] == 0 ? 0 : addWord(word, words[word], places, distinct);
            }
            left.or(BitSet.valueOf(words));
            return left;
        }

        private long addWord(int word, long games, PackedNumbers[] ratingPlaces, int[][] ratings) {
            PackedNumbers nodes = segment.nodes();
            PackedNumbers results = segment.results();
            PackedNumbers dates = segment.numbers(StoredFacts.DATE).places();
            long left = 0;
            for (long rest = games; rest != 0; rest &= rest - 1) {
                int game = word << 6 | Long.numberOfTrailingZeros(rest);
                int at = STRIDE * branchOfNode[nodes.get(game)];
                left |= (long) ((at - 1) >>> 31) << game;
                int mover = (int) sums[at + MOVER];
                int rating = ratings[mover][ratingPlaces[mover].get(game)];
                sums[at + (results.get(game) & 3)]++;
                sums[at + RATING_SUM] += rating & ~(rating >> 31);
                sums[at + RATED_GAMES] += ~rating >>> 31;
                sums[at + LATEST_DATE] = Math.max((int) sums[at + LATEST_DATE], dates.get(game));
            }
            return left;
        }

        void addTo(PositionCounts counts) {
            int[] dates = segment.numbers(StoredFacts.DATE).distinct();
            for (int number = 0; number < branches.size(); number++) {
                Branch branch = branches.get(number);
                int at = STRIDE * (number + 1);
                var score = new Score();
                for (Result result : RESULTS) {
                    score.add(branch.isMirrored ? Arrivals.mirrored(result) : result, sums[at + result.ordinal()]);
                }
                if (score.games() > 0) {
                    var played = new MoveCounts(branch.board, branch.move);
                    played.add(
                            score, sums[at + RATING_SUM], sums[at + RATED_GAMES], dates[(int) sums[at + LATEST_DATE]]);
                    counts.add(played);
                }
            }
        }
    }
}
