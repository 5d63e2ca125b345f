package io.plykit.chess.search.duplicates;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.DuplicateKeys;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some matches are compared by. Workers make these, and one thread then shows them to {@link SeenGames} in order. */
public final class Fingerprints {
    /** What files write for a player whose name they lack. */
    private static final Set<String> NO_NAMES =
            Set.of("", "-", "nn", "n.n.", "n.n", "anonymous", "unknown", "white", "black");

    /** It is null for a game that is always kept: one that has no copy, or is past the limit of size. */
    private final @Nullable Fingerprint[] games;

    private Fingerprints(@Nullable Fingerprint[] games) {
        this.games = games;
    }

    /** Given a set of the batch's games, it takes the matches outside that to have no copy. */
    public static Fingerprints of(Matches matches, @Nullable BitSet compared, Charset charset) throws IOException {
        @Nullable Fingerprint[] games = new Fingerprint[matches.size()];
        if (games.length > 0 && (compared == null || !compared.isEmpty())) {
            var reader = new Reader(matches, charset);
            for (int match = 0; match < games.length; match++) {
                games[match] = compared == null || compared.get(matches.game(match)) ? reader.read(match) : null;
            }
        }
        return new Fingerprints(games);
    }

    int size() {
        return games.length;
    }

    /** Adds a match to the games seen, and returns whether it is to be kept. */
    public boolean addTo(SeenGames seen, int match) throws IOException {
        Fingerprint game = games[match];
        return game == null || seen.add(game);
    }

    private static final class Reader {
        private final Matches matches;
        private final Batch batch;
        private final GameHasher hasher = new GameHasher();
        private final Names whites;
        private final Names blacks;
        private final TagColumn[] occasion = new TagColumn[Occasion.TAGS.size()];

        Reader(Matches matches, Charset charset) throws IOException {
            this.matches = matches;
            batch = matches.batch();
            whites = new Names(matches, "White", charset);
            blacks = new Names(matches, "Black", charset);
            for (int tag = 0; tag < occasion.length; tag++) {
                occasion[tag] = batch.tag(Occasion.TAGS.get(tag).name());
            }
        }

        @Nullable
        Fingerprint read(int match) throws IOException {
            int game = matches.game(match);
            if (!batch.visit(game, hasher)) {
                return ofText(match);
            }
            String white = whites.of(match);
            String black = blacks.of(match);
            if (hasher.plies >= DuplicateKeys.FEWEST_TELLING_PLIES && !white.isEmpty() && !black.isEmpty()) {
                return new Fingerprint(hasher.line, 0, new Fingerprint.Players(white, black, details(game)));
            }
            var tags = new TagHasher();
            batch.visit(game, tags);
            long rest = Hashes.add(tags.hash, hasher.annotations);
            return new Fingerprint(Hashes.add(hasher.line, rest), rest + hasher.line, null);
        }

        private int[] details(int game) throws IOException {
            int[] details = new int[occasion.length + 1];
            for (int tag = 0; tag < occasion.length; tag++) {
                TagColumn column = occasion[tag];
                int id = column.ids()[game];
                if (id != TagColumn.MISSING) {
                    details[tag] =
                            Occasion.TAGS.get(tag).packer().parse(column.bytes(), column.start(id), column.end(id));
                }
            }
            details[0] = details[0] == Occasion.UNKNOWN ? details[1] : details[0];
            details[Fingerprint.ANNOTATIONS] = hasher.annotations == 0 ? 0 : (int) hasher.annotations | 1;
            return details;
        }

        /** An unreadable game has no main line, so only its very text makes a copy of it. */
        private @Nullable Fingerprint ofText(int match) throws IOException {
            byte[] text = batch.text(matches.game(match));
            if (matches.isOversized(match, text)) {
                return null;
            }
            int end = text.length;
            while (end > 0 && Character.isWhitespace(text[end - 1])) {
                end--;
            }
            return new Fingerprint(Hashes.add(Hashes.EMPTY, text, 0, end), Hashes.add(0, text, 0, end), null);
        }
    }

    /** The names in one tag, each decoded once. That of an unknown player is empty. */
    private static final class Names {
        private final Matches matches;
        private final String tag;
        private final Charset charset;
        private final int[] ids;
        private final @Nullable String[] byValue;

        Names(Matches matches, String tag, Charset charset) throws IOException {
            this.matches = matches;
            this.tag = tag;
            this.charset = charset;
            TagColumn column = matches.batch().tag(tag);
            ids = column.ids();
            byValue = new String[column.valueCount()];
        }

        String of(int match) throws IOException {
            int id = ids[matches.game(match)];
            if (id == TagColumn.MISSING) {
                return "";
            }
            String name = byValue[id];
            if (name == null) {
                name = String.valueOf(matches.tag(match, tag, charset)).strip();
                boolean isUnknown = PlayerName.isUnknown(name)
                        || NO_NAMES.contains(name.toLowerCase(Locale.ROOT))
                        || name.length() > SeenNames.LONGEST;
                name = isUnknown ? "" : name;
                byValue[id] = name;
            }
            return name;
        }
    }
}
