package io.plykit.cli.serve;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Condition;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.notes.Note;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Wording;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns the arguments of {@code browse} into files that can be searched again and again. */
final class BrowsedFiles {
    private BrowsedFiles() {}

    /** A file that is no PGN must not pass for an empty collection: it gets a warning, or fails if all are such. */
    static List<NamedFile> of(Console console, List<String> names) throws IOException {
        var files = new ArrayList<NamedFile>();
        var complaints = new ArrayList<String>();
        List<Input> inputs = Input.all(console, names);
        for (int i = 0; i < inputs.size(); i++) {
            var file = new NamedFile(inputs.get(i).name(), regularFile(console, names.get(i)));
            files.add(file);
            if (isSomethingElse(console, file.path())) {
                complaints.add(file.name() + ": " + Wording.NO_GAMES);
            }
        }
        if (complaints.size() == files.size()) {
            throw new Failure(complaints.get(0));
        }
        complaints.forEach(console::warn);
        return files;
    }

    /** Whether a file has bytes and no game. It is read only as far as its first game. */
    private static boolean isSomethingElse(Console console, Path file) throws IOException {
        try (var input = new Input(console, file.toString())) {
            var notes = new ArrayList<Note>();
            GameSource source = input.source();
            // An archive's first block may take a second to decode, and its summary tells as much.
            if (source.summary().filter(summary -> summary.games() > 0).isEmpty()) {
                Search.in(source).withNoteListener(notes::add).count(Query.where(Condition.number(1, 1)));
            }
            return notes.stream().anyMatch(note -> note.kind() == Note.Kind.NO_GAMES);
        }
    }

    private static Path regularFile(Console console, String name) throws IOException {
        if (name.equals("-")) {
            return temporaryCopy(console.in());
        }
        Path path = Path.of(name);
        return Files.isRegularFile(path) ? path : temporaryCopy(Files.newInputStream(path));
    }

    /** Only its owner can read the copy. */
    private static Path temporaryCopy(InputStream pipe) throws IOException {
        Path copy = Files.createTempFile("plykit-", ".games");
        copy.toFile().deleteOnExit();
        try (pipe;
                OutputStream out = Files.newOutputStream(copy)) {
            pipe.transferTo(out);
        }
        return copy;
    }
}
