package io.plykit.benchmarks.tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.proof.Proof;
import io.plykit.tictactoe.proof.ProofException;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The fuzz target of the proof checker: it fails only with a {@link ProofException}, and what it accepts is true. */
public final class ProofFuzzing {
    private ProofFuzzing() {}

    /** The bytes are also tried with a right closing line, which a fuzzer would not find by itself. */
    public static void check(byte[] bytes) throws IOException {
        var checksum = new CRC32();
        checksum.update(bytes);
        checkText(bytes);
        checkText((new String(bytes, UTF_8) + "end %08x\n".formatted(checksum.getValue())).getBytes(UTF_8));
    }

    private static void checkText(byte[] text) throws IOException {
        Proof proof;
        try {
            proof = Proof.check(new ByteArrayInputStream(text));
        } catch (ProofException refused) {
            return;
        }
        int[] sizes = Stream.of(proof.shape().split(",", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        Board board = Board.parse(new Shape(sizes[0], sizes[1], sizes[2]), proof.board());
        new Solver().solve(board, Duration.ofSeconds(2)).verdict().ifPresent(verdict -> {
            if ("DXO".charAt(verdict.winner()) != proof.value()
                    || proof.moves().orElse(verdict.moves()) != verdict.moves()) {
                throw new AssertionError("the checker accepted a false value for " + board + ", which is " + verdict);
            }
        });
    }
}
