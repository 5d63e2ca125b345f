package io.plykit.training.tables;

import io.plykit.chess.archive.format.indexed.moves.OpeningTree;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Grows the indexed level's {@link OpeningTree}, always by the line that the most games follow. */
public final class OpeningTreeBuilder {
    /** A line of moves. The games that begin with it lie together among the sorted games. */
    private record Node(char move, int depth, int firstGame, int endGame, List<Node> children) {}

    private final List<char[]> sorted;
    private final Node root;
    private final ByteArrayOutputStream depths = new ByteArrayOutputStream();
    private final ByteArrayOutputStream moves = new ByteArrayOutputStream();

    /** Takes each game's packed moves. */
    public OpeningTreeBuilder(List<char[]> games) {
        sorted = games.stream().sorted(Arrays::compare).toList();
        root = new Node((char) 0, 0, 0, sorted.size(), new ArrayList<>());
        var candidates = new PriorityQueue<Candidate>(Comparator.comparingInt(Candidate::games)
                .reversed()
                .thenComparingInt(candidate -> candidate.node.depth)
                .thenComparingInt(candidate -> candidate.node.firstGame));
        addCandidates(root, candidates);
        for (int nodes = 1; nodes < OpeningTree.NODES && !candidates.isEmpty(); nodes++) {
            Candidate best = candidates.remove();
            best.parent.children.add(best.node);
            addCandidates(best.node, candidates);
        }
        write(root);
    }

    private record Candidate(Node parent, Node node) {
        int games() {
            return node.endGame - node.firstGame;
        }
    }

    private void addCandidates(Node parent, PriorityQueue<Candidate> candidates) {
        int ply = parent.depth;
        for (int first = parent.firstGame, end; first < parent.endGame && ply < OpeningTree.DEEPEST; first = end) {
            end = first + 1;
            if (sorted.get(first).length > ply) {
                char move = sorted.get(first)[ply];
                while (end < parent.endGame && sorted.get(end)[ply] == move) {
                    end++;
                }
                candidates.add(new Candidate(parent, new Node(move, ply + 1, first, end, new ArrayList<>())));
            }
        }
    }

    private void write(Node node) {
        depths.write(node.depth);
        moves.write(node.move >> 8);
        moves.write(node.move);
        node.children.forEach(this::write);
    }

    /** How many of a game's moves the tree holds. */
    public int pliesKnown(char[] game) {
        return pliesKnown(root, game);
    }

    private static int pliesKnown(Node node, char[] game) {
        for (Node child : node.children) {
            if (node.depth < game.length && child.move == game[node.depth]) {
                return pliesKnown(child, game);
            }
        }
        return node.depth;
    }

    /** Each node's depth, in the tree's order. */
    public byte[] depths() {
        return depths.toByteArray();
    }

    /** Each node's last move, in two bytes. */
    public byte[] moves() {
        return moves.toByteArray();
    }
}
