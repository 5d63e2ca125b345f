package io.plykit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A scratch folder in which whole commands are timed, with the release and the rivals on the path. */
public final class Bench implements AutoCloseable {
    public static final Path ROOT = Path.of(System.getProperty("plykit.root"));
    public static final List<String> DEV_FILES =
            List.of("online", "online-clocks", "otb", "chesscom", "engine", "annotated", "chess960");

    /** What a command printed, and how long it took. */
    public record Timed(String output, double seconds) {}

    public final Path folder;

    private final Path games;
    private final boolean keepsFolder;

    /** The first argument is the folder that holds {@code train} and {@code dev}. */
    public Bench(String[] args) throws IOException {
        this(args, Files.createTempDirectory("plykit-bench"), false);
    }

    /** The same in a folder that stays, for inputs that take long to make. */
    public static Bench in(Path folder) throws IOException {
        return new Bench(new String[0], Files.createDirectories(folder).toAbsolutePath(), true);
    }

    private Bench(String[] args, Path folder, boolean keepsFolder) {
        this.folder = folder;
        this.keepsFolder = keepsFolder;
        games = args.length > 0 ? Path.of(args[0]).toAbsolutePath() : ROOT.resolve("../shared/data/games");
    }

    public Path dev(String name) {
        return games.resolve("dev/" + name + ".pgn");
    }

    /** Writes training files, decoded and one after the other, so many times over. */
    public Path join(String name, int times, String pattern) throws IOException {
        Path joined = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(joined);
                Stream<Path> files = Files.list(games.resolve("train"))) {
            List<Path> parts = files.filter(
                            file -> String.valueOf(file.getFileName()).matches(pattern + "\\.pgn.*"))
                    .sorted()
                    .toList();
            for (int i = 0; i < times * parts.size(); i++) {
                try (InputStream in = GameFiles.open(parts.get(i % parts.size()))) {
                    in.transferTo(out);
                }
            }
        }
        return joined;
    }

    /** Runs a shell command, which finds its arguments in $1, $2 and so on. */
    public Timed run(String command, Object... arguments) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(Stream.concat(
                                Stream.of("sh", "-c", command, "sh"),
                                Stream.of(arguments).map(String::valueOf))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .merge(
                        "PATH",
                        ROOT.resolve("cli/target/plykit/plykit/bin").toString(),
                        (old, bin) -> bin + ":/usr/games:" + old);
        // What an earlier command left unwritten would be charged to the next one that syncs.
        new ProcessBuilder("sync").start().waitFor();
        long start = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + output);
        }
        return new Timed(output, (System.nanoTime() - start) / 1e9);
    }

    public double seconds(String command, Object... arguments) throws IOException, InterruptedException {
        return run(command, arguments).seconds();
    }

    public long size(String name) throws IOException {
        return Files.size(folder.resolve(name));
    }

    public static double median(double... values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Prints a row of a Markdown table. */
    public static void row(String cells, Object... values) {
        System.out.println("| " + String.format(Locale.ROOT, cells, values) + " |");
    }

    @Override
    public void close() throws IOException {
        if (keepsFolder) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
