package io.plykit.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameReader;
import java.nio.charset.Charset;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code --encoding} option. */
public final class Encoding {
    @Option(names = "--encoding", paramLabel = "NAME", description = "Of names and comments. Default: UTF-8.")
    Charset given = UTF_8;

    /** An encoding in which PGN cannot be read is bad usage. */
    public Charset charset(CommandSpec spec) {
        reader(spec);
        return given;
    }

    /** A reader of games in this encoding. */
    public GameReader reader(CommandSpec spec) {
        try {
            return new GameReader().withEncoding(given);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
