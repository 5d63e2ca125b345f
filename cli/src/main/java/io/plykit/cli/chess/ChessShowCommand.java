package io.plykit.cli.chess;

import io.plykit.chess.Color;
import io.plykit.chess.Game;
import io.plykit.chess.Piece;
import io.plykit.chess.Position;
import io.plykit.chess.Square;
import io.plykit.chess.archive.reading.GameReader;
import io.plykit.chess.archive.reading.NumberedGame;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Encoding;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Show the board at any point of any game.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  plykit chess show games.pgn.plyz --game 3 --ply 20",
            "  plykit chess show repertoire.pgn --line 'e4 c5 c3'"
        })
final class ChessShowCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = Input.KINDS)
    String file = "";

    @Option(names = "--game", paramLabel = "N", description = "The game, counted from 1; -1 is the last. Default: 1.")
    long number = 1;

    @Option(names = "--ply", paramLabel = "X", description = "The board after X plies. Default: the game's end.")
    @Nullable
    Integer ply;

    @Option(
            names = "--line",
            paramLabel = "MOVES",
            description = "The board after these moves from the game's start, which may lead into variations.")
    @Nullable
    String line;

    @Option(names = "--fen", description = "Print only the FEN.")
    boolean fen;

    @Mixin
    Encoding encoding = new Encoding();

    ChessShowCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (number == 0 || (ply != null && ply < 0)) {
            throw badUsage("games count from 1, and plies from 0");
        }
        GameReader reader = encoding.reader(spec);
        try (var input = new Input(console, file)) {
            NumberedGame found = reader.find(input.source(), number);
            PgnGame pgn = found.read();
            PgnGame shown = line == null ? pgn : LineOfGame.follow(pgn, line);
            Game game = ply == null ? shown.game() : shown.game().atPly(ply);
            console.println(
                    fen ? game.position().fen() : Console.printable(describe(found.number(), pgn, shown, game)));
            var warnings = new Warnings();
            warnings.add(found.number(), pgn.warnings());
            warnings.report(console);
        }
        return 0;
    }

    private String describe(long found, PgnGame pgn, PgnGame shown, Game game) {
        var lines = new ArrayList<String>();
        try {
            lines.add("Game " + found + ": " + pgn.tag("White").orElse("?") + " - "
                    + pgn.tag("Black").orElse("?") + ", " + pgn.game().result());
            lines.add(Stream.of("Event", "Site", "Date")
                    .flatMap(tag -> pgn.tag(tag).stream())
                    .filter(value -> !value.isEmpty() && !value.startsWith("?"))
                    .collect(Collectors.joining(", ")));
            lines.add(diagram(game.position()));
            lines.add(state(pgn, shown, game));
            List<String> comments = game.plies() == 0
                    ? pgn.comments()
                    : shown.moves().get(game.plies() - 1).comments();
            comments.forEach(comment -> lines.add("{" + comment.replaceAll("\\s+", " ") + "}"));
        } catch (UncheckedIOException e) {
            throw new Failure(
                    "game " + found + ": " + e.getMessage() + "; name its encoding, as in --encoding windows-1252", e);
        }
        lines.add(game.position().fen());
        lines.remove("");
        return String.join("\n", lines);
    }

    private static String diagram(Position position) {
        var board = new StringBuilder("\n");
        for (int rank = 7; rank >= 0; rank--) {
            board.append(rank + 1).append(' ');
            for (int file = 0; file < 8; file++) {
                board.append(' ')
                        .append(position.pieceAt(Square.of(file, rank))
                                .map(Piece::letter)
                                .orElse('.'));
            }
            board.append('\n');
        }
        return board.append("   a b c d e f g h\n").toString();
    }

    private static String state(PgnGame pgn, PgnGame shown, Game game) {
        boolean isInMainLine = game.plies() <= pgn.game().plies()
                && game.moves().equals(pgn.game().atPly(game.plies()).moves());
        var state = new StringBuilder(
                "Ply " + game.plies() + " of " + (isInMainLine ? pgn.game().plies() : "a variation"));
        if (game.plies() > 0) {
            Position before = game.atPly(game.plies() - 1).position();
            PgnMove last = shown.moves().get(game.plies() - 1);
            state.append(", after " + before.moveNumber() + (before.turn() == Color.WHITE ? ". " : "... "))
                    .append(before.san(last.move()));
        }
        String turn = game.position().turn() == Color.WHITE ? "White to move" : "Black to move";
        return state + ": "
                + game.ending()
                        .map(ending -> ending.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                        .orElse(turn);
    }
}
