package io.plykit.chess.search.rows;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.table.RowWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Writes one table, in two stages that have their own threads and share the cores that were asked for.
 *
 * <pre>
 * batches ─▶ the facts of each game ─▶ chunks of a set size ─▶ encoded rows ─▶ the file
 *         the search's workers      this thread             encoders         this thread
 * </pre>
 */
public final class TableExport {
    /** What a worker took from a batch. It has the hashes of the rows' positions only if those are to be distinct. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Read(FactReader.Facts facts, long[] hashes) {}

    /** Runs the request on a scan, and returns the notes on its answer. */
    public interface Reading {
        List<Note> run(Scan scan, Scan.Work<Read> work, Scan.Sink<Read> sink) throws IOException;
    }

    private final RowLayout layout;
    private final RowWriter writer;
    private final long memoryForPositions;
    private final List<Note> notes = new ArrayList<>();

    /** The tags that the user named and no game has had so far, which may be slips of typing. */
    private final BitSet tagsWithoutValue = new BitSet();

    private long unreadable;

    public TableExport(RowLayout layout, RowWriter writer, long memoryForPositions) {
        this.layout = layout;
        this.writer = writer;
        this.memoryForPositions = memoryForPositions;
        for (int i = 0; !layout.hasDefaultColumns() && i < layout.columns().size(); i++) {
            tagsWithoutValue.set(i, layout.columns().get(i).field() == Field.TAG);
        }
    }

    /** Writes the rows of the matches, completes the file, and returns how many rows it has. */
    public long write(Scan scan, Request request, Reading reading) throws IOException {
        if (!layout.has(RowLayout.Option.DISTINCT) || scan.canReadAgain()) {
            return writeFrom(scan, request, reading);
        }
        // Whether a second pass is needed shows only when much of a pipe has been read.
        var files = new ArrayList<SearchedFile>();
        try {
            for (SearchedFile file : scan.files()) {
                files.add(file.source().canBeReadAgain() ? file : file.copied());
            }
            return writeFrom(scan.of(files), request, reading);
        } finally {
            for (int i = 0; i < files.size(); i++) {
                if (!scan.files().get(i).source().canBeReadAgain()) {
                    files.get(i).source().close();
                }
            }
        }
    }

    private long writeFrom(Scan scan, Request request, Reading reading) throws IOException {
        var reader = new FactReader(layout, scan);
        var cores = new Semaphore(scan.threads());
        boolean isDistinct = layout.has(RowLayout.Option.DISTINCT);
        try (var chunks = new RowChunks(layout, writer, cores);
                var positions = isDistinct ? new DistinctPositions(memoryForPositions) : null) {
            notes.addAll(reading.run(scan, matches -> read(reader, matches, isDistinct, cores), read -> {
                takeNotice(read.facts);
                if (positions != null) {
                    positions.firstPass(read.facts.games(), read.hashes, chunks::add);
                    return;
                }
                for (GameRows game : read.facts.games()) {
                    chunks.add(game);
                }
            }));
            if (positions != null && positions.needsSecondPass()) {
                positions.endFirstPass(scan);
                scan.another()
                        .run(
                                request,
                                matches -> read(reader, matches, false, cores),
                                read -> positions.secondPass(read.facts.games(), chunks::add));
            }
            long rows = chunks.finish();
            addNotesOnRows(rows);
            writer.finish().forEach(sentence -> notes.add(new Note(Note.Kind.OUTPUT, sentence)));
            return rows;
        }
    }

    private static Read read(FactReader reader, Matches matches, boolean withHashes, Semaphore cores)
            throws IOException {
        cores.acquireUninterruptibly();
        try {
            FactReader.Facts facts = reader.read(matches);
            return new Read(facts, withHashes ? DistinctPositions.hashesOf(facts.games()) : new long[0]);
        } finally {
            cores.release();
        }
    }

    private void takeNotice(FactReader.Facts facts) {
        unreadable += facts.unreadable();
        for (GameRows game : facts.games()) {
            for (int i = tagsWithoutValue.nextSetBit(0); i >= 0; i = tagsWithoutValue.nextSetBit(i + 1)) {
                tagsWithoutValue.set(i, !game.hasValue(i));
            }
        }
    }

    private void addNotesOnRows(long rows) {
        if (unreadable > 0) {
            String games = unreadable == 1
                    ? "1 game is unreadable, and has "
                    : unreadable + " games are unreadable, and have ";
            String lack = layout.isPerPly() ? "no rows" : "null where moves are needed";
            notes.add(new Note(Note.Kind.UNREADABLE, games + lack + "; find --unreadable says why"));
        }
        if (rows > 0 && !tagsWithoutValue.isEmpty()) {
            List<String> tags = tagsWithoutValue.stream()
                    .mapToObj(i -> layout.columns().get(i).name())
                    .toList();
            notes.add(new Note(Note.Kind.MISSING_TAG, "no game has a value for " + String.join(" or ", tags)));
        }
    }

    /** What to tell the user, once it has written. */
    public List<Note> notes() {
        return notes;
    }
}
