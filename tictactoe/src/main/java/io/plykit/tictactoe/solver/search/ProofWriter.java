package io.plykit.tictactoe.solver.search;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.tictactoe.Shape;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;

/** Writes the lines of a proof: its heading, numbered steps, its value and a checksum. Threads may share it. */
public final class ProofWriter {
    private final OutputStream out;
    private final CRC32 checksum = new CRC32();
    private int steps;

    public ProofWriter(OutputStream out, Shape shape, String board) {
        this.out = new BufferedOutputStream(out, 1 << 16);
        write("plykit proof 1");
        write("board " + shape + " " + board);
    }

    /** Writes a step, and returns its number. */
    synchronized int addStep(String step) {
        steps++;
        write(steps + " " + step);
        return steps;
    }

    /** Ends the proof with its value: {@code D}, or a winner and perhaps its number of moves. */
    public void finish(String value) throws IOException {
        write("value " + value);
        write("end %08x".formatted(checksum.getValue()));
        out.flush();
    }

    private void write(String line) {
        byte[] bytes = (line + "\n").getBytes(US_ASCII);
        checksum.update(bytes);
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
