package io.plykit.chess.search;

import io.plykit.chess.search.files.OverwrittenException;
import io.plykit.chess.search.files.SearchCache;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.files.Snapshots;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.ScanSettings;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * What every question to a {@link Search} has in common: it sees the files at one time, may be answered from the cache,
 * and tells its notes.
 *
 * @param onlyFile the index of the one file to search, or {@link #ALL_FILES}
 */
record SearchRunner(Snapshots snapshots, int onlyFile, ScanSettings settings, Consumer<Note> listener) {
    static final int ALL_FILES = -1;

    private static final int MOST_ATTEMPTS = 3;
    private static final int BYTES_PER_NOTE = 500;

    /** An answer, and what to tell the user besides. */
    record Answer<T>(T value, List<Note> notes) {}

    /** Works out an answer from files of some version. */
    interface Question<T> {
        Answer<T> ask(Scan scan, String version) throws IOException;
    }

    SearchRunner with(Consumer<ScanSettings> change) {
        ScanSettings copy = settings.copy();
        change.accept(copy);
        return new SearchRunner(snapshots, onlyFile, copy, listener);
    }

    /** For a question that hands over results as it goes, and so can be neither cached nor begun again. */
    <T> T stream(Question<T> question) throws IOException {
        try (Snapshot snapshot = snapshots.current()) {
            return told(question.ask(scanOf(snapshot), snapshot.version()));
        } catch (OverwrittenException e) {
            throw new FileChangedException(e);
        }
    }

    /**
     * For a question whose answer is immutable. It begins again if a file is written over meanwhile.
     *
     * @param key is equal only for questions with the same answer
     * @param bytes tells about how much memory an answer takes
     */
    <T> T answer(List<Object> key, ToLongFunction<T> bytes, Question<T> question) throws IOException {
        try {
            for (int attempt = 1; ; attempt++) {
                Snapshot snapshot = snapshots.current();
                try (snapshot) {
                    return told(cached(snapshot, key, bytes, question));
                } catch (OverwrittenException e) {
                    if (attempt == MOST_ATTEMPTS) {
                        throw e;
                    }
                }
            }
        } catch (OverwrittenException e) {
            throw new FileChangedException(e);
        }
    }

    private <T> Answer<T> cached(Snapshot snapshot, List<Object> key, ToLongFunction<T> bytes, Question<T> question)
            throws IOException {
        SearchCache.Computation<Answer<T>> ask = () -> question.ask(scanOf(snapshot), snapshot.version());
        SearchCache cache = settings.cache;
        return cache == null
                ? ask.run()
                : cache.answer(
                        List.of(snapshot.identity(), onlyFile, settings.charset, settings.usesIndexes, key),
                        ask,
                        answer -> bytes.applyAsLong(answer.value) + (long) BYTES_PER_NOTE * answer.notes.size(),
                        settings::checkCancelled);
    }

    Scan scanOf(Snapshot snapshot) {
        settings.checkCancelled();
        List<SearchedFile> files = snapshot.files();
        return new Scan(onlyFile == ALL_FILES ? files : List.of(files.get(onlyFile)), settings);
    }

    private <T> T told(Answer<T> answer) {
        answer.notes.forEach(listener);
        return answer.value;
    }
}
