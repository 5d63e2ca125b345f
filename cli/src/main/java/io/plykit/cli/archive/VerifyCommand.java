package io.plykit.cli.archive;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.Unpacker;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Threads;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description = "Decode all of an archive and check it.",
        sortOptions = false,
        footer = {"", "Example:", "  plykit verify games.pgn.plyz --against games.pgn"})
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARCHIVE", description = "The archive; - for standard input.")
    String file = "";

    @Option(names = "--against", paramLabel = "FILE", description = "Also compare it with this file, byte for byte.")
    @Nullable
    String against;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (file.equals("-") && file.equals(against)) {
            throw new ParameterException(spec.commandLine(), "only one of the two files can be standard input");
        }
        Summary summary;
        if (against == null) {
            summary = unpack(OutputStream.nullOutputStream());
        } else {
            try (var source = new Input(console, against)) {
                var comparison = new Comparison(source.decoded(), source.name());
                summary = unpack(comparison);
                comparison.finish();
            }
        }
        console.println(Wording.format(
                "ok: %s, %,d bytes%s",
                Wording.games(summary.games()),
                summary.originalBytes(),
                against == null ? "" : ", the same as " + Console.printable(against)));
        return 0;
    }

    private Summary unpack(OutputStream out) throws IOException {
        try (Input input = new Input(console, file).withProgress("verify")) {
            try {
                return new Unpacker().withThreads(threads.count(spec)).unpack(input.raw(), out);
            } catch (ArchiveException e) {
                throw input.failure(e);
            }
        }
    }

    /** Fails at the first byte that is not the source's. */
    private static final class Comparison extends OutputStream {
        private final InputStream source;
        private final String name;
        private long same;

        Comparison(InputStream source, String name) {
            this.source = source;
            this.name = name;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            byte[] expected = source.readNBytes(length);
            int difference = Arrays.mismatch(bytes, offset, offset + length, expected, 0, expected.length);
            if (difference >= 0) {
                throw differs(same + difference);
            }
            same += length;
        }

        void finish() throws IOException {
            if (source.read() >= 0) {
                throw differs(same);
            }
        }

        private Failure differs(long offset) {
            return new Failure("the archive is sound, but differs from " + name + " at byte " + (offset + 1));
        }
    }
}
