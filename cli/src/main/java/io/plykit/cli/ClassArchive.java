package io.plykit.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.plykit.cli.io.Console;
import io.plykit.cli.serve.BrowseRehearsal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Saves the classes of the common commands, parsed and verified, in a file that the JVM maps at its start. That is a
 * third of a quick search's time. The file fits only this Java and this place, so it is made where plykit is installed:
 * {@code java -cp lib/plykit.jar io.plykit.cli.ClassArchive}.
 */
public final class ClassArchive {
    private ClassArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path jar = Path.of(System.getProperty("java.class.path")).toRealPath();
        Path archive = jar.resolveSibling("plykit.jsa");
        // The launcher uses the archive only while this file names its jar.
        Path madeFor = jar.resolveSibling("plykit.jsa.for");
        Files.deleteIfExists(madeFor);
        Path scratch = Files.createTempDirectory(jar.resolveSibling("."), "scratch");
        try {
            Path list = scratch.resolve("classes.txt");
            Path made = scratch.resolve("classes.jsa");
            String games = jar.resolveSibling("../examples/classics.pgn").toString();
            java(jar, "-XX:DumpLoadedClassList=" + list, Rehearsal.class.getName(), games, scratch.toString());
            java(jar, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + made);
            Files.move(made, archive, ATOMIC_MOVE);
            Files.writeString(madeFor, jar + "\n");
        } finally {
            for (File file : Objects.requireNonNull(scratch.toFile().listFiles())) {
                Files.delete(file.toPath());
            }
            Files.delete(scratch);
        }
    }

    private static void java(Path jar, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", jar.toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (process.waitFor() != 0) {
            throw new IOException("this Java cannot save its classes: " + output);
        }
    }

    /** Runs the common commands on a file of games, with their outputs in a folder, so that their classes are loaded. */
    static final class Rehearsal {
        private Rehearsal() {}

        public static void main(String[] args) throws IOException {
            String pgn = args[0];
            String indexed = Path.of(args[1], "indexed.plyz").toString();
            String withIndex = Path.of(args[1], "with-index.plyz").toString();
            String fast = Path.of(args[1], "fast.plyz").toString();
            run("pack", pgn, "-o", indexed, "--level", "indexed");
            run("pack", pgn, "-o", fast);
            run("pack", pgn, "-o", withIndex, "--index");
            run("pack", pgn, "-o", withIndex, "--append", "--unique");
            for (String archive : List.of(indexed, fast)) {
                run("unpack", archive, "-o", "-");
                run("info", archive);
                run("chess", "show", archive);
            }
            for (String games : List.of(withIndex, indexed, pgn)) {
                run("find", games, "--count", "--player", "Réti", "--elo", "..3000", "--date", "1800..");
                run("find", games, "--list", "--pieces", "Ke2", "--sort", "newest");
                run("find", games, "--material", "KQR*B*N*P*vKQ*R*B*N*P*");
                run("find", games, "--count", "--where", "greek-gift or count(Q) > 1", "--either-color");
                run("explore", games, "--moves", "e4");
                run("explore", games, "--json");
                run("stats", games, "--by", "player,opening,year");
            }
            run("book", indexed, "-o", "-", "--min-games", "1");
            run("export", indexed, "--format", "parquet");
            run("export", pgn, "--format", "parquet", "--per", "ply");
            BrowseRehearsal.run(Path.of(withIndex));
        }

        private static void run(String... command) {
            OutputStream nowhere = OutputStream.nullOutputStream();
            var console = new Console(InputStream.nullInputStream(), nowhere, new PrintStream(nowhere), Map.of());
            if (Main.run(console, command) != 0) {
                throw new IllegalStateException(String.join(" ", command) + " failed");
            }
        }
    }
}
