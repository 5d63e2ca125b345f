package io.plykit.chess.search.edit;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** The games of a source, one by one, to take the place of those that an edit has chosen. */
final class Replacements implements Closeable {
    private final String name;
    private final long wanted;
    private final Splits splits;
    private final Queue<byte[]> ready = new ArrayDeque<>();
    private long found;

    /** The source must have so many games. */
    Replacements(GameSource source, long wanted) throws IOException {
        this.name = source.name();
        this.wanted = wanted;
        splits = OpenedSource.of(source).splits();
    }

    byte[] next() throws IOException {
        while (ready.isEmpty()) {
            Split split = splits.next();
            if (split == null) {
                throw wrongCount();
            }
            Block block = split.text();
            for (int piece = 0; piece < block.pieces(); piece++) {
                if (block.kind(piece) == Splitter.Kind.OVERSIZED_GAME) {
                    throw new IOException(name + " has a game that is longer than 16 MiB");
                } else if (block.kind(piece) == Splitter.Kind.GAME) {
                    ready.add(Arrays.copyOfRange(block.text.array, block.start(piece), block.end(piece)));
                }
            }
            found = split.lastGame();
        }
        return ready.remove();
    }

    /** To be called once all the games that are wanted have been taken. */
    void requireNoMore() throws IOException {
        for (Split split = splits.next(); split != null; split = splits.next()) {
            found = split.lastGame();
        }
        if (found != wanted) {
            throw wrongCount();
        }
    }

    private IOException wrongCount() {
        return new IOException(name + " has " + found + (found == 1 ? " game" : " games") + ", but " + wanted
                + " would be replaced, so nothing was changed");
    }

    @Override
    public void close() throws IOException {
        splits.close();
    }
}
