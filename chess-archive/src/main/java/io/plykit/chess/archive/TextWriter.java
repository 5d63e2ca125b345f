package io.plykit.chess.archive;

import io.plykit.chess.archive.format.PieceSink;
import java.io.IOException;
import java.io.OutputStream;

/** Writes games as PGN. */
final class TextWriter extends GameWriter {
    private final OutputStream out;

    TextWriter(OutputStream out) {
        this.out = out;
    }

    @Override
    void writeGame(byte[] text) throws IOException {
        out.write(text);
    }

    @Override
    void writeText(byte[] text) throws IOException {
        out.write(text);
    }

    @Override
    PieceSink sink() {
        return PieceSink.writingTo(out);
    }

    @Override
    void complete() throws IOException {
        out.flush();
    }

    @Override
    public void close() {}
}
