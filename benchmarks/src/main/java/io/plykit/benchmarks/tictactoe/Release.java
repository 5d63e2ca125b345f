package io.plykit.benchmarks.tictactoe;

import java.nio.file.Files;
import java.nio.file.Path;

/** The build to compare with: a checkout of commit b6951b5 after {@code mvn package}, named by PLYKIT_RELEASED. */
final class Release {
    private Release() {}

    static Path launcher() {
        return file("cli/target/plykit/plykit/bin/plykit");
    }

    static Path tictactoeJar() {
        return file("cli/target/plykit/plykit/lib/tictactoe-0.1.0.jar");
    }

    private static Path file(String name) {
        String checkout = System.getenv("PLYKIT_RELEASED");
        if (checkout == null || !Files.exists(Path.of(checkout, name))) {
            throw new IllegalStateException("PLYKIT_RELEASED must name a built checkout of b6951b5, with " + name);
        }
        return Path.of(checkout, name).toAbsolutePath();
    }
}
