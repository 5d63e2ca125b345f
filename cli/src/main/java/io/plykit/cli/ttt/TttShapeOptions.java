package io.plykit.cli.ttt;

import io.plykit.tictactoe.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that choose a board. */
final class TttShapeOptions {
    @Option(names = "--size", paramLabel = "N", description = "An N by N board. Default: 3.")
    @Nullable
    Integer size;

    @Option(names = "--rows", paramLabel = "R", description = "The board's rows, with --cols.")
    @Nullable
    Integer rows;

    @Option(names = "--cols", paramLabel = "C", description = "The board's columns, with --rows.")
    @Nullable
    Integer cols;

    @Option(names = "--k", paramLabel = "K", description = "How many in a row win. Default: the shorter side.")
    @Nullable
    Integer k;

    Shape shape(CommandSpec spec) {
        try {
            if (rows == null && cols == null) {
                Shape square = Shape.square(Objects.requireNonNullElse(size, 3));
                return k == null ? square : new Shape(square.rows(), square.cols(), k);
            }
            if (rows == null || cols == null || size != null) {
                throw new ParameterException(spec.commandLine(), "Give either --size, or both --rows and --cols");
            }
            return new Shape(rows, cols, Objects.requireNonNullElse(k, Math.max(2, Math.min(rows, cols))));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
