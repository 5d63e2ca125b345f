package io.plykit.server.engine;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A script that plays an engine's part, with one fault for each of its first starts. */
public final class StandIn {
    private final Path folder;

    public StandIn(Path folder, String... faults) throws IOException {
        this.folder = folder;
        try (InputStream script = StandIn.class.getResourceAsStream("/engine/stand-in.sh")) {
            Files.write(Path.of(program()), script.readAllBytes()).toFile().setExecutable(true);
        }
        Files.write(folder.resolve("faults"), List.of(faults));
    }

    /** Debian's Stockfish. Without it, the test is skipped. */
    public static String stockfish() {
        assumeTrue(Files.isExecutable(Path.of("/usr/games/stockfish")), "Stockfish is not in /usr/games");
        return "/usr/games/stockfish";
    }

    public String program() {
        return folder.resolve("an engine").toString();
    }

    /** The lines of one of its notes: {@code starts}, {@code commands} or {@code child}. */
    public List<String> noted(String name) {
        try {
            Path file = folder.resolve(name);
            return Files.exists(file)
                    ? Files.readAllLines(file).stream().map(String::strip).toList()
                    : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How many of the processes in a note are still running. One that has ended has no command. */
    public long running(String name) {
        return noted(name).stream()
                .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
                .filter(process -> process.info().command().isPresent())
                .count();
    }
}
