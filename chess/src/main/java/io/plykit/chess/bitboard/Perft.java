package io.plykit.chess.bitboard;

/** Counts the lines of play of a given length. The last ply's moves are counted, not played. */
public final class Perft {
    private final MoveGenerator generator = new MoveGenerator();
    private final Board[] boards;
    private final int[][] moves;

    private Perft(int depth) {
        boards = new Board[depth];
        moves = new int[depth][MoveGenerator.MAX_MOVES];
        for (int i = 0; i < depth; i++) {
            boards[i] = new Board();
        }
    }

    public static long count(Board board, int depth) {
        return depth == 0 ? 1 : new Perft(depth).below(board, depth - 1);
    }

    private long below(Board board, int remaining) {
        generator.generate(board);
        if (remaining == 0) {
            return generator.count();
        }
        int[] list = moves[remaining];
        Board next = boards[remaining];
        long nodes = 0;
        for (int i = generator.list(list) - 1; i >= 0; i--) {
            next.set(board).play(list[i]);
            nodes += below(next, remaining - 1);
        }
        return nodes;
    }
}
