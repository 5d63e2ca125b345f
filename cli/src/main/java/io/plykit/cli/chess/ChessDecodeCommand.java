package io.plykit.cli.chess;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Lines;
import io.plykit.cli.io.Subcommand;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "decode",
        description = "Turn a game's code back into PGN.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit chess decode --uci < codes.txt"})
final class ChessDecodeCommand extends Subcommand implements Callable<Integer>, DashedOperand {
    @Parameters(paramLabel = "CODE", arity = "0..1", description = "Default, or -: each line of standard input.")
    String code = "-";

    @Option(names = "--uci", description = "Print only the moves, in UCI, one line a game.")
    boolean uci;

    @Option(names = "--ply", paramLabel = "X", description = "Print only the FEN after X plies.")
    @Nullable
    Integer ply;

    ChessDecodeCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (ply != null && (uci || ply < 0)) {
            throw badUsage("--ply counts from 0, and does not go with --uci");
        } else if (code.equals("-")) {
            return Lines.answerEach(console, this::decode);
        }
        try {
            console.println(decode(code));
            return 0;
        } catch (IllegalArgumentException e) {
            refuseMistypedOption(spec, code);
            throw e;
        }
    }

    private String decode(String text) {
        GameCode parsed = GameCode.parse(text);
        if (ply != null) {
            return parsed.decode(ply).position().fen();
        }
        return uci
                ? moves(parsed.decode())
                : PgnGame.of(parsed.decode()).toString().stripTrailing() + "\n";
    }

    private static String moves(Game game) {
        var moves = new StringJoiner(" ");
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            moves.add(position.uci(move));
            position = position.play(move);
        }
        return moves.toString();
    }
}
