package io.plykit.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.reading.GameReader;
import java.nio.charset.Charset;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The {@code --encoding} option. */
public final class Encoding {
    @Option(names = "--encoding", paramLabel = "NAME", description = "Of names and comments. Default: UTF-8.")
    Charset given = UTF_8;

    /** Reads the value of any option that names an encoding. */
    public static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(
                    "no encoding is called '" + name + "'; common ones are UTF-8, UTF-16 and windows-1252");
        }
    }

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
