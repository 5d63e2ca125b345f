package io.plykit.cli.io;

import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Marks a command whose operand, a board or a code, may begin with a dash. It has long options only. */
public interface DashedOperand {
    /** Call this once the operand has proved unreadable: if it looks like an option, that is bad usage. */
    default void refuseMistypedOption(CommandSpec spec, String operand) {
        if (Pattern.matches("--(?![-xo0._]*$)[a-z][a-z0-9-]*(=.*)?|-(?![xXoO])[a-zA-Z]", operand)) {
            throw new ParameterException(spec.commandLine(), "Unknown option: '" + operand + "'");
        }
    }
}
