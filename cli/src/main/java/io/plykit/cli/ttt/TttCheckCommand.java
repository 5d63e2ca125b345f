package io.plykit.cli.ttt;

import io.plykit.chess.archive.GameFiles;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.proof.Proof;
import io.plykit.tictactoe.proof.ProofException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Check a proof that 'solve --proof' wrote, with none of the solver's code.",
            "Prints the shape, the board, its value (X, O or D), and whether the proof covers the number of moves. For"
                    + " a cut, altered or wrong proof it names the first step that fails, and the status is 1."
        },
        footer = {"", "Example:", "  plykit ttt solve --size 7 --k 5 --proof 7x7.proof", "  plykit ttt check 7x7.proof"
        })
final class TttCheckCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The proof, plain or compressed; - for standard input.")
    String file = "";

    TttCheckCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Proof proof = check(new Input(console, file).name());
        console.println("shape: " + proof.shape());
        console.println("board: " + proof.board());
        console.println("value: " + proof.value());
        if (proof.moves().isPresent()) {
            console.println("moves: " + proof.moves().getAsInt() + ", also covered by the proof");
        } else {
            console.println(
                    proof.value() == 'D' ? "moves: none to cover in a draw" : "moves: not covered by the proof");
        }
        return 0;
    }

    private Proof check(String name) throws IOException {
        try (InputStream in =
                GameFiles.decode(name, file.equals("-") ? console.in() : Files.newInputStream(Path.of(file)))) {
            return Proof.check(in);
        } catch (ProofException e) {
            throw new Failure(name + ": " + e.getMessage(), e);
        }
    }
}
