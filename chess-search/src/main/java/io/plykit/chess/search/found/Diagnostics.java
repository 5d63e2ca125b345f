package io.plykit.chess.search.found;

import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.notes.Note.Kind;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a search has to tell besides its answer. Each batch gets diagnostics of its own, on its own thread, and they are added
 * to those of the whole search in file order.
 */
public final class Diagnostics {
    private static final long NONE = Long.MAX_VALUE;

    /** The name filters that have matched somewhere in the search. All its notes share this set. */
    private final Set<String> foundNames;

    private final FileName file;
    private final Map<String, Long> lacking = new TreeMap<>();
    private final Map<String, Long> misfits = new TreeMap<>();
    private final Map<String, Spellings> spellings = new LinkedHashMap<>();
    private final List<Note> complete = new ArrayList<>();
    private long unreadable;
    private boolean mayHaveMoreUnreadable;
    private long duplicates;
    private long keptForAnnotations;
    private long otherRights;
    private long firstUndecodable = NONE;
    private @Nullable String undecodableFile;

    /** Starts the notes of a whole search. */
    public Diagnostics() {
        this(ConcurrentHashMap.newKeySet(), new FileName(0, ""));
    }

    private Diagnostics(Set<String> foundNames, FileName file) {
        this.foundNames = foundNames;
        this.file = file;
    }

    /** Starts the notes of one batch of this search. Any thread may call it. */
    public Diagnostics forBatchOf(FileName file) {
        return new Diagnostics(foundNames, file);
    }

    /** The file that the batch comes from. */
    public FileName file() {
        return file;
    }

    public void noteLacking(List<String> tags, int games) {
        if (games > 0) {
            // Several filters may read one tag, and they all find the same games without it.
            lacking.merge(String.join(" or ", tags), (long) games, Math::max);
        }
    }

    /** So many values could not be read for a column, and became null. */
    public void noteMisfits(String column, int values) {
        if (values > 0) {
            misfits.merge(column, (long) values, Long::sum);
        }
    }

    public boolean seeksNearNames(String filter) {
        return !foundNames.contains(filter);
    }

    public void noteSpellings(String filter, Spellings found) {
        spellings.put(filter, found);
        if (found.hasMatch()) {
            foundNames.add(filter);
        }
    }

    /** A game was left out because its moves cannot be read. */
    public void noteUnreadable() {
        unreadable++;
    }

    /** A game was left before its end, so nobody knows whether all its moves can be read. */
    void noteLeftUnread() {
        mayHaveMoreUnreadable = true;
    }

    /** A game had the position's pieces only with other rights to castle or to capture en passant. */
    public void noteOtherRights() {
        otherRights++;
    }

    /** Keeps a note that is complete as it is. */
    public void add(Note note) {
        complete.add(note);
    }

    public void noteDuplicates(long dropped, long kept) {
        duplicates += dropped;
        keptForAnnotations += kept;
    }

    public static String duplicates(long dropped, long keptForAnnotations) {
        String kept = keptForAnnotations == 1
                ? "; kept 1 copy that has comments, glyphs or variations of its own"
                : "; kept " + keptForAnnotations + " copies that have comments, glyphs or variations of their own";
        return "dropped " + dropped + (dropped == 1 ? " duplicate" : " duplicates")
                + (keptForAnnotations > 0 ? kept : "");
    }

    /** A tag of the game with this number has a byte that does not fit the charset. */
    public void noteUndecodable(long game) {
        noteUndecodable(file.name(), game);
    }

    /** Likewise, for a game that may come from another file than its batch's. */
    public void noteUndecodable(String gameFile, long game) {
        if (game < firstUndecodable) {
            firstUndecodable = game;
            undecodableFile = gameFile;
        }
    }

    /** Adds the notes of the next batch. */
    public void add(Diagnostics batch) {
        batch.lacking.forEach((tags, games) -> lacking.merge(tags, games, Long::sum));
        batch.misfits.forEach((column, values) -> misfits.merge(column, values, Long::sum));
        batch.spellings.forEach((filter, found) ->
                spellings.computeIfAbsent(filter, first -> found.withoutNames()).addAll(found));
        unreadable += batch.unreadable;
        mayHaveMoreUnreadable |= batch.mayHaveMoreUnreadable;
        noteDuplicates(batch.duplicates, batch.keptForAnnotations);
        otherRights += batch.otherRights;
        complete.addAll(batch.complete);
        if (undecodableFile == null) {
            undecodableFile = batch.undecodableFile;
            firstUndecodable = batch.firstUndecodable;
        }
    }

    /** One note for each thing that the user should know. */
    public List<Note> notes(boolean isUnique, Charset charset) {
        var notes = new ArrayList<>(complete);
        spellings.forEach((filter, found) -> {
            String advice = found.advice();
            if (advice != null) {
                notes.add(new Note(Kind.SPELLINGS, filter + " " + advice));
            }
        });
        lacking.forEach((tags, games) -> notes.add(
                new Note(Kind.MISSING_TAG, games(games) + (games == 1 ? " has" : " have") + " no known " + tags)));
        misfits.forEach((column, values) -> notes.add(new Note(
                Kind.UNREAD_VALUES,
                values + (values == 1 ? " value" : " values") + " for " + column
                        + " could not be read, and became null")));
        if (undecodableFile != null) {
            notes.add(new Note(Kind.ENCODING, undecodable(undecodableFile, firstUndecodable, charset)));
        }
        if (unreadable > 0) {
            notes.add(new Note(
                    Kind.UNREADABLE,
                    "left out " + (mayHaveMoreUnreadable ? "at least " : "") + games(unreadable)
                            + " whose moves cannot be read; find --unreadable says why"));
        }
        if (otherRights > 0) {
            notes.add(new Note(
                    Kind.OTHER_RIGHTS,
                    "left out " + games(otherRights)
                            + " with the same pieces, but other rights to castle or to capture en passant"));
        }
        if (isUnique) {
            notes.add(new Note(Kind.DUPLICATES, duplicates(duplicates, keptForAnnotations)));
        }
        return notes;
    }

    public static String undecodable(String file, long game, Charset charset) {
        return file + ", game " + game + ": some text is not " + charset.name()
                + "; name the file's encoding, as in --encoding windows-1252";
    }

    private static String games(long count) {
        return count + (count == 1 ? " game" : " games");
    }
}
