package io.plykit.chess.search.filter;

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
 * What a search has to tell besides its answer. Each batch gets notes of its own, on its own thread, and they are added
 * to those of the whole search in file order.
 */
public final class Notes {
    private static final long NONE = Long.MAX_VALUE;

    /** The name filters that have matched somewhere in the search. All its notes share this set. */
    private final Set<String> foundNames;

    private final String file;
    private final Map<String, Long> lacking = new TreeMap<>();
    private final Map<String, Spellings> spellings = new LinkedHashMap<>();
    private long unreadable;
    private boolean mayHaveMoreUnreadable;
    private long duplicates;
    private long firstUndecodable = NONE;
    private @Nullable String undecodableFile;

    /** Starts the notes of a whole search. */
    public Notes() {
        this(ConcurrentHashMap.newKeySet(), "");
    }

    private Notes(Set<String> foundNames, String file) {
        this.foundNames = foundNames;
        this.file = file;
    }

    /** Starts the notes of one batch of this search. Any thread may call it. */
    public Notes forBatchOf(String file) {
        return new Notes(foundNames, file);
    }

    void noteLacking(List<String> tags, int games) {
        if (games > 0) {
            // Several filters may read one tag, and they all find the same games without it.
            lacking.merge(String.join(" or ", tags), (long) games, Math::max);
        }
    }

    boolean seeksNearNames(String filter) {
        return !foundNames.contains(filter);
    }

    void noteSpellings(String filter, Spellings found) {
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

    public void noteDuplicates(long games) {
        duplicates += games;
    }

    /** A tag of the game with this number has a byte that does not fit the charset. */
    public void noteUndecodable(long game) {
        noteUndecodable(file, game);
    }

    /** Likewise, for a game that may come from another file than its batch's. */
    public void noteUndecodable(String gameFile, long game) {
        if (game < firstUndecodable) {
            firstUndecodable = game;
            undecodableFile = gameFile;
        }
    }

    /** Adds the notes of the next batch. */
    public void add(Notes batch) {
        batch.lacking.forEach((tags, games) -> lacking.merge(tags, games, Long::sum));
        batch.spellings.forEach((filter, found) -> spellings.merge(filter, found, Spellings::addAll));
        unreadable += batch.unreadable;
        mayHaveMoreUnreadable |= batch.mayHaveMoreUnreadable;
        duplicates += batch.duplicates;
        if (undecodableFile == null) {
            undecodableFile = batch.undecodableFile;
            firstUndecodable = batch.firstUndecodable;
        }
    }

    public long duplicates() {
        return duplicates;
    }

    /** One sentence for each thing that the user should know. */
    public List<String> sentences(Criteria criteria, Charset charset) {
        var sentences = new ArrayList<String>();
        spellings.forEach((filter, found) -> {
            String advice = found.advice();
            if (advice != null) {
                sentences.add(filter + " " + advice);
            }
        });
        lacking.forEach(
                (tags, games) -> sentences.add(games(games) + (games == 1 ? " has" : " have") + " no known " + tags));
        if (undecodableFile != null) {
            sentences.add(undecodable(undecodableFile, firstUndecodable, charset));
        }
        if (unreadable > 0) {
            sentences.add("left out " + (mayHaveMoreUnreadable ? "at least " : "") + games(unreadable)
                    + " whose moves cannot be read; find --unreadable says why");
        }
        if (criteria.choice().isUnique()) {
            sentences.add("dropped " + duplicates + (duplicates == 1 ? " duplicate" : " duplicates"));
        }
        return sentences;
    }

    public static String undecodable(String file, long game, Charset charset) {
        return file + ", game " + game + ": some text is not " + charset.name()
                + "; name the file's encoding, as in --encoding windows-1252";
    }

    private static String games(long count) {
        return count + (count == 1 ? " game" : " games");
    }
}
