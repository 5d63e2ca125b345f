package io.plykit.cli;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.NoGamesException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Encoding;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.UsageError;
import io.plykit.cli.io.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Picks the command, and turns whatever it throws into a line of text and an exit status. */
@Command(
        name = "plykit",
        description = "The state of board games: play it, solve it, store it.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Example:", "  plykit pack games.pgn"})
public final class Main {
    @Mixin
    Help help = new Help();

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        // No option has these types, and picocli would load JDBC's driver manager to convert them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // To look for Groovy's closures, picocli would open every jar.
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(Console.system(), args));
    }

    static int run(Console console, String... args) {
        try {
            int status = commandLine(console, args).execute(withoutIndexes(args));
            console.flush();
            return status;
        } catch (UncheckedIOException | Console.ClosedPipe | OutOfMemoryError | LinkageError e) {
            return fail(console, e);
        }
    }

    /** A shell's {@code base.plyz*} names the index too. An option's value is left as it is. */
    private static String[] withoutIndexes(String... args) {
        var given = new HashSet<>(Arrays.asList(args));
        var kept = new ArrayList<String>();
        for (int i = 0; i < args.length; i++) {
            boolean isIndex =
                    args[i].endsWith(".idx") && given.contains(args[i].substring(0, args[i].lastIndexOf('.')));
            if (!isIndex || i == 0 || args[i - 1].startsWith("-")) {
                kept.add(args[i]);
            }
        }
        return kept.toArray(new String[0]);
    }

    static CommandLine commandLine(Console console, String... args) {
        var line = new CommandLine(new Main(), new Commands(console));
        line.getCommandSpec().version("plykit " + Main.class.getPackage().getImplementationVersion());
        // Reading a command's annotations takes time, so only the one that was named is loaded.
        boolean named = args.length > 0 && Commands.NAMES.contains(args[0]);
        for (String name : named ? List.of(args[0]) : Commands.NAMES) {
            line.addSubcommand(Commands.named(name));
        }
        allowDashedOperands(line);
        return line.setExpandAtFiles(false)
                .registerConverter(Charset.class, Encoding::named)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(console.helpWriter())
                .setParameterExceptionHandler((e, given) -> misused(console, e, given))
                .setExecutionExceptionHandler((e, ignored, parsed) -> fail(console, e));
    }

    private static void allowDashedOperands(CommandLine line) {
        if (line.getCommand() instanceof DashedOperand) {
            line.setUnmatchedOptionsArePositionalParams(true);
        }
        line.getSubcommands().values().forEach(Main::allowDashedOperands);
    }

    private static int misused(Console console, ParameterException e, String[] args) {
        console.warn(UsageError.message(e, args));
        console.say("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return 2;
    }

    private static int fail(Console console, Throwable thrown) {
        if (thrown instanceof Console.ClosedPipe) {
            return 0;
        }
        console.flushQuietly();
        console.warn(describe(thrown));
        return 1;
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof UncheckedIOException e) {
            return describe(Objects.requireNonNull(e.getCause()));
        } else if (thrown instanceof NoSuchFileException e) {
            return e.getFile() + ": no such file or directory";
        } else if (thrown instanceof AccessDeniedException e) {
            return e.getFile() + ": permission denied";
        } else if (thrown instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in JAVA_OPTS=-Xmx2g";
        } else if (thrown instanceof ArchiveException e && e.isDamage()) {
            return e.getMessage() + "\n'plykit unpack --salvage' recovers the undamaged blocks.";
        } else if (thrown instanceof NoGamesException e) {
            return e.getMessage() + "\n" + Wording.WHAT_IS_READ;
        } else if (thrown instanceof LinkageError && thrown.toString().contains("zstd")) {
            return "zstd cannot be loaded, since the temporary folder " + System.getProperty("java.io.tmpdir")
                    + " is unusable; name another in TMPDIR";
        }
        boolean foreseen = thrown instanceof Failure
                || thrown instanceof IOException
                || thrown instanceof IllegalArgumentException;
        return foreseen && thrown.getMessage() != null ? thrown.getMessage() : "internal error: " + thrown;
    }
}
