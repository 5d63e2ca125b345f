package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.function.Consumer;

/** How an {@link Edit} works. An edit changes only a copy that nobody else has seen yet. */
final class EditSettings {
    int threads = Runtime.getRuntime().availableProcessors();
    Charset charset = UTF_8;
    Consumer<String> notes = note -> {};
    Search.ProgressListener progress = (bytes, all) -> {};

    EditSettings copy() {
        var copy = new EditSettings();
        copy.threads = threads;
        copy.charset = charset;
        copy.notes = notes;
        copy.progress = progress;
        return copy;
    }
}
