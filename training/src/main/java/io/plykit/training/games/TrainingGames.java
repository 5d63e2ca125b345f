package io.plykit.training.games;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The games in a folder of {@code .pgn} and {@code .pgn.zst} files, always in the same order. */
public final class TrainingGames {
    private TrainingGames() {}

    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.pgn(\\.zst)?"))
                    .sorted()
                    .toList();
        }
    }

    /** Gives each readable game of a file. */
    public static void forEach(Path file, Consumer<PgnGame> action) throws IOException {
        try (var reader = new PgnReader(GameFiles.open(file))) {
            while (reader.next()) {
                try {
                    action.accept(reader.game());
                } catch (PgnException e) {
                    System.err.println(file.getFileName() + ": left out " + e.getMessage());
                }
            }
        }
    }
}
