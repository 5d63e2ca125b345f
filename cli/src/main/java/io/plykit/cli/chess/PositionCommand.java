package io.plykit.cli.chess;

import io.plykit.chess.Position;
import io.plykit.chess.codec.PositionCode;
import io.plykit.chess.codec.PositionCodec;
import io.plykit.chess.codec.PositionKey;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Lines;
import io.plykit.cli.io.Subcommand;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "position",
        description = "Turn a FEN into a short code or a fixed key, and back.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {PositionCommand.Encode.class, PositionCommand.Decode.class},
        footer = {"", "Example:", "  plykit chess position encode '8/8/4k3/8/8/4K3/4P3/8 w - -'"})
final class PositionCommand {
    @Mixin
    Help help = new Help();

    @Command(
            name = "encode",
            description = "Print the code of a FEN. It keeps the move counters if the FEN has them.",
            sortOptions = false,
            footer = {
                "",
                "Examples:",
                "  plykit chess position encode '8/8/4k3/8/8/4K3/4P3/8 w - -'",
                "  plykit chess position encode --key < fens.txt > keys.txt"
            })
    static final class Encode extends Subcommand implements Callable<Integer> {
        @Parameters(paramLabel = "FEN", description = "Four or six fields. Default: each line of standard input.")
        List<String> words = new ArrayList<>();

        @Option(names = "--key", description = "Print the 20-byte key of the first four fields instead.")
        boolean key;

        Encode(Console console) {
            super(console);
        }

        @Override
        public Integer call() throws IOException {
            String fen = String.join(" ", words);
            if (words.isEmpty() || fen.equals("-")) {
                return Lines.answerEach(console, this::answer);
            }
            console.println(answer(fen));
            return 0;
        }

        private String answer(String fen) {
            Position position = Position.fromFen(fen);
            if (key) {
                return PositionKey.of(position).toString();
            }
            boolean counters = new StringTokenizer(fen, " \t\r\n\u00A0").countTokens() > 4;
            PositionCodec codec = counters ? PositionCodec.latest().withCounters() : PositionCodec.latest();
            return codec.encode(position).toString();
        }
    }

    @Command(
            name = "decode",
            description = "Print the FEN of a code, with the four or six fields that it keeps.",
            sortOptions = false,
            footer = {
                "",
                "Examples:",
                "  plykit chess position decode QeWTq-M",
                "  plykit chess position decode --key < keys.txt"
            })
    static final class Decode extends Subcommand implements Callable<Integer>, DashedOperand {
        private static final int KEY_CHARACTERS = 27;

        @Parameters(paramLabel = "CODE", arity = "0..1", description = "Default: each line of standard input.")
        String operand = "-";

        @Option(names = "--key", description = "Read 20-byte keys instead of short codes.")
        boolean key;

        Decode(Console console) {
            super(console);
        }

        @Override
        public Integer call() throws IOException {
            if (operand.equals("-")) {
                return Lines.answerEach(console, this::answer);
            }
            try {
                console.println(answer(operand));
                return 0;
            } catch (IllegalArgumentException e) {
                refuseMistypedOption(spec, operand);
                throw e;
            }
        }

        private String answer(String text) {
            if (key) {
                return PositionKey.parse(text).decode().epd();
            }
            try {
                PositionCode code = PositionCode.parse(text);
                Position position = code.decode();
                return code.codec().keepsCounters() ? position.fen() : position.epd();
            } catch (IllegalArgumentException e) {
                throw text.length() == KEY_CHARACTERS ? new Failure(e.getMessage() + "; a key needs --key", e) : e;
            }
        }
    }
}
