package io.plykit.chess.search.duplicates;

import io.plykit.chess.pgn.visitor.GameVisitor;

/** Hashes all the tags of a game, in any order. */
final class TagHasher implements GameVisitor {
    long hash;

    @Override
    public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        hash += Hashes.add(Hashes.add(Hashes.EMPTY, text, nameStart, nameEnd), text, valueStart, valueEnd);
    }

    @Override
    public boolean wantsVariations() {
        return false;
    }

    @Override
    public boolean isDone() {
        return true;
    }
}
