package io.plykit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.cli.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One run of the command line, inside this JVM. */
public record Run(int status, byte[] bytes, String err) {
    public static Run plykit(Object... args) {
        return withInput(new byte[0], args);
    }

    public static Run withInput(String input, Object... args) {
        return withInput(input.getBytes(UTF_8), args);
    }

    public static Run withInput(byte[] input, Object... args) {
        return with(input, Map.of(), args);
    }

    public static Run with(byte[] input, Map<String, String> environment, Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var console = new Console(new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), environment);
        int status = Main.run(console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toByteArray(), err.toString(UTF_8));
    }

    /** The packaged command as a real process, for the {@code *IT} tests that run after packaging. */
    public static ProcessBuilder process(Object... args) {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("plykit.root"), "cli/target/plykit/plykit/bin/plykit")
                        .toString()));
        Arrays.stream(args).map(String::valueOf).forEach(command::add);
        var builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    public String out() {
        return new String(bytes, UTF_8);
    }
}
