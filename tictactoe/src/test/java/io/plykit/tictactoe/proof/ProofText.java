package io.plykit.tictactoe.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** A proof's lines without the closing one. Sealing them anew leaves only the checker's reasoning to refuse a change. */
record ProofText(List<String> lines) {
    static final Duration AMPLE = Duration.ofMinutes(5);

    static ProofText of(String... lines) {
        return new ProofText(List.of(lines));
    }

    static ProofText of(Board board) throws IOException {
        List<String> lines = written(new Solver(), board).lines().toList();
        return new ProofText(lines.subList(0, lines.size() - 1));
    }

    static String written(Solver solver, Board board) throws IOException {
        var out = new ByteArrayOutputStream();
        solver.prove(solver.solve(board, AMPLE), out, AMPLE);
        return out.toString(UTF_8);
    }

    static Proof check(String text) throws IOException {
        return Proof.check(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /** The verdict that a proof shows, as the solver prints it. */
    static String verdict(Proof proof) {
        return proof.value()
                + (proof.moves().isPresent() ? String.valueOf(proof.moves().getAsInt()) : "");
    }

    Proof check() throws IOException {
        String text = String.join("\n", lines) + "\n";
        var checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return check(text + "end %08x\n".formatted(checksum.getValue()));
    }

    ProofText with(int index, String line) {
        var changed = new ArrayList<>(lines);
        changed.set(index, line);
        return new ProofText(changed);
    }

    ProofText withValue(String value) {
        return with(lines.size() - 1, "value " + value);
    }
}
