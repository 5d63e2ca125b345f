package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Lays each variation of a game into a {@link PlyWindow}, as a whole line from the game's start. A variation overwrites
 * only the move that it replaces and what follows, so nothing is copied but that one position.
 */
final class Variations implements GameVisitor {
    /** Takes the line that now fills the window. */
    interface Handler {
        /**
         * Takes one variation.
         *
         * @param mainPlies how many moves it shares with the main line
         * @param sharedPlies how many it shares with the line that it branches from
         */
        void accept(int mainPlies, int sharedPlies) throws IOException;
    }

    /** The move that an open variation replaces, with its ply and the position after it. */
    private record Replaced(int ply, int move, Board after) {}

    private final PlyWindow window;
    private final Handler handler;
    private final Deque<Replaced> open = new ArrayDeque<>();

    private Variations(PlyWindow window, Handler handler) {
        this.window = window;
        this.handler = handler;
    }

    /** Hands over the variations in the order in which they end. */
    static void forEach(Batch batch, int game, PlyWindow window, Handler handler) throws IOException {
        try {
            batch.visit(game, new Variations(window, handler));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public boolean wantsTags() {
        return false;
    }

    @Override
    public void startMoves(Board start) {
        window.begin(start);
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        window.put(ply, after, move);
    }

    @Override
    public void startVariation() {
        int ply = window.last();
        window.showMirrored(false);
        open.addLast(
                new Replaced(ply, window.moveFrom(ply - 1), window.board(ply).copy()));
    }

    @Override
    public void endVariation() {
        try {
            handler.accept(open.getFirst().ply - 1, open.getLast().ply - 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Replaced replaced = open.removeLast();
        window.put(replaced.ply, replaced.after, replaced.move);
    }
}
