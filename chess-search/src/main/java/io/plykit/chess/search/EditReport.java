package io.plykit.chess.search;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.search.edit.Changes;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What an {@link Edit} has changed, or would change. It is immutable. */
public final class EditReport {
    /** One changed game. */
    public static final class Change {
        private final Changes.Example example;
        private final Charset charset;

        private Change(Changes.Example example, Charset charset) {
            this.example = example;
            this.charset = charset;
        }

        /** Returns the number that the game had before the edit. */
        public long game() {
            return example.game();
        }

        /** Returns its text before the edit. */
        public String before() {
            return new String(example.before(), charset);
        }

        /** Returns its text after the edit, or nothing if it is deleted. */
        public Optional<String> after() {
            return Optional.ofNullable(example.after()).map(text -> new String(text, charset));
        }
    }

    private final long matchedGames;
    private final Changes changes;
    private final Charset charset;
    private final Contents before;
    private final @Nullable Contents after;

    EditReport(long matchedGames, Changes changes, Charset charset, Contents before, @Nullable Contents after) {
        this.matchedGames = matchedGames;
        this.changes = changes;
        this.charset = charset;
        this.before = before;
        this.after = after;
    }

    EditReport withoutNewArchive() {
        return new EditReport(matchedGames, changes, charset, before, null);
    }

    /** Returns how many games were changed or deleted. */
    public long changedGames() {
        return changes.games();
    }

    /** Returns how many games the query chose, with those that needed no change. */
    public long matchedGames() {
        return matchedGames;
    }

    /** Returns how many of the chosen games were not cleaned, because their moves cannot be read. */
    public long unreadableGames() {
        return changes.notCleaned();
    }

    /** Returns the first five changes, or all if there are fewer. */
    public List<Change> firstChanges() {
        return changes.firstExamples().stream()
                .map(example -> new Change(example, charset))
                .toList();
    }

    /** Returns the number of the first deleted game, if the games after it have lower numbers now. */
    public OptionalLong numbersMovedFrom() {
        return changes.firstExamples().stream()
                .limit(1)
                .filter(first -> first.after() == null && first.game() + changes.games() <= before.games())
                .mapToLong(Changes.Example::game)
                .findFirst();
    }

    /** Returns the archive's size before the edit. */
    public long bytesBefore() {
        return before.bytes();
    }

    /** Returns the new archive's size, if one was written. An edit in place that changes nothing writes none. */
    public OptionalLong bytesAfter() {
        return after == null ? OptionalLong.empty() : OptionalLong.of(after.bytes());
    }
}
