package io.plykit.benchmarks.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.search.Indexer;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The fuzz target of the index's reader. Its input is changes to the index of a small archive, three bytes each: where,
 * and what to flip there. No answer may change. If the first byte is odd, the segment's checksums are made to fit, as a
 * forger could; the answers may then be wrong, but every search must end without an error.
 */
public final class DamagedIndex {
    private static final String GAMES = """
            [White "Alder, Ann"]
            [Black "Birch, B"]
            [WhiteElo "2100"]
            [Date "2021.06.30"]
            [Event "Open"]

            1. e4 e5 2. Nf3 Nc6 3. a3 a6 4. b4 b5 5. Nxe5 Nxe5 6. f4 Qh4+ 7. g3 Qxf4 8. gxf4 Nc6 9. d4 d5 1-0

            [White "Birch, B"]
            [ECO "A00"]
            [TimeControl "60+0"]

            1. f3 e5 2. g4 Qh4# 0-1

            [FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"]

            1. a8=N Kd7 *

            1. e4 Kxz9 *

            """;

    private static final List<Query> QUERIES = List.of(
            Query.all().with("player", "Birch").with("sort", "rating"),
            Query.all().with("elo", "2000..").with("not-eco", "A").with("event", "open"),
            Query.all().with("speed", "bullet").with("result", "0-1").with("sort", "newest"),
            Query.all().with("pieces", "Pf4 nc6").with("date", "2021").with("unique"),
            Query.all().with("material", "KN*vK").with("stable", "1"),
            Query.all().with("where", "checkmate or Na1-8").with("either-color"));

    private static final DamagedIndex FILES = make();

    private final Path archive;
    private final Path index;
    private final byte[] sound;
    private final int segmentLength;
    private final int key;
    private final List<Object> answers;

    private DamagedIndex(Path folder) throws IOException {
        archive = folder.resolve("games.plyz");
        index = Indexer.indexOf(archive);
        List.of(folder, archive, index).forEach(path -> path.toFile().deleteOnExit());
        // With fewer games the moves would be stored where the index does not read them.
        new Packer()
                .withLevel(Level.INDEXED)
                .append(new ByteArrayInputStream(GAMES.repeat(30).getBytes(UTF_8)), archive);
        answers = answers();
        new Indexer().update(archive);
        sound = Files.readAllBytes(index);
        try (GameSource source = GameSource.open(archive)) {
            ArchiveIndex.Run run = ArchiveIndex.open(
                            index, OpenedSource.of(source).blocks(), StoredFacts.RULES)
                    .runs()
                    .get(0);
            segmentLength = Objects.requireNonNull(run.segment()).stored().remaining();
            key = Long.hashCode(run.blocks().fingerprint());
        }
    }

    private static DamagedIndex make() {
        try {
            return new DamagedIndex(Files.createTempDirectory("plykit-fuzz"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void search(byte[] changes) throws IOException {
        FILES.check(changes);
    }

    private void check(byte[] changes) throws IOException {
        byte[] changed = sound.clone();
        for (int at = 1; at + 2 < changes.length; at += 3) {
            changed[ByteBuffer.wrap(changes).getChar(at) % changed.length] ^= changes[at + 2];
        }
        boolean isForged = changes.length > 0 && changes[0] % 2 != 0;
        if (isForged) {
            forgeChecksums(changed);
        }
        Files.delete(index);
        Files.write(index, changed);
        if (!answers().equals(answers) && !isForged) {
            throw new AssertionError("damage to the index has changed an answer");
        }
    }

    /** The file has a header, its one segment, and a directory of one entry. */
    private void forgeChecksums(byte[] file) {
        int end = file.length - 32;
        int start = end - segmentLength;
        int dataLength = ByteBuffer.wrap(sound).order(ByteOrder.LITTLE_ENDIAN).getInt(end - Integer.BYTES);
        var segment = new ByteSink();
        segment.addBytes(file, start, start + dataLength);
        CheckedBytes.seal(segment, key);
        segment.bytes().get(file, start, segmentLength);
    }

    private List<Object> answers() throws IOException {
        var found = new ArrayList<Object>();
        try (GameSource source = GameSource.open(archive)) {
            Search search = Search.in(source).withThreads(1);
            for (Query query : QUERIES) {
                found.add(search.list(query, match -> found.add(List.of(match.number(), match.ply()))));
            }
            for (String moves : List.of("e4", "e4 e5 Nf3 Nc6 a3 a6 b4")) {
                found.add(search.explore(Query.all().with("moves", moves)).toJson());
            }
            found.add(search.explore(Query.all()).toJson());
            search.names().players("b", 9).forEach(name -> found.add(name.name() + name.games()));
        }
        return found;
    }
}
