package io.plykit.chess.archive.reading;

import io.plykit.chess.Game;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import java.io.IOException;
import java.nio.charset.Charset;

/** A game of a source that is still to be read. It belongs to the thread that was given it, while its source is open. */
public final class NumberedGame {
    private final Batch batch;
    private final int index;
    private final Charset encoding;

    NumberedGame(Batch batch, int index, Charset encoding) {
        this.batch = batch;
        this.index = index;
        this.encoding = encoding;
    }

    /** Returns its number in its source, counted from 1. */
    public long number() {
        return batch.gamesBefore() + index + 1;
    }

    /**
     * Reads it, with its tags, comments and variations.
     *
     * @throws PgnException if its moves cannot be known
     */
    public PgnGame read() throws IOException {
        return batch.game(index, encoding);
    }

    /**
     * Reads only its start, its main line and its result, without clocks. An indexed archive decodes no text for this.
     *
     * @throws PgnException if its moves cannot be known
     */
    public Game mainLine() throws IOException {
        MainLine line = batch.mainLine(index);
        Game game = Game.from(Bridge.position(line.board()));
        Board before = line.board().copy();
        while (line.next()) {
            game = game.play(Bridge.move(before, line.move()));
            before.set(line.board());
        }
        return batch.isReadable(index) ? game.withResult(batch.result(index)) : read().game();
    }
}
