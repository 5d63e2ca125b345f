package io.plykit.chess.search.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.tags.PlayerName;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What makes games copies of each other, as 128 bits of SHA-256 for each match: the start, the main line, the result, the
 * players' family names, the date, {@code UTCTime} and {@code Round}. An unreadable game has no main line, so only its
 * very text makes a copy of it.
 */
public final class Fingerprints {
    /** Two for each match. They are 0 for a game past the limit of size, which cannot be compared and is always kept. */
    private final long[] halves;

    private Fingerprints(long[] halves) {
        this.halves = halves;
    }

    public static Fingerprints of(Matches matches, Charset charset) throws IOException {
        long[] halves = new long[2 * matches.size()];
        if (matches.size() > 0) {
            var hasher = new Hasher(matches, charset);
            for (int match = 0; match < matches.size(); match++) {
                ByteBuffer hash = ByteBuffer.wrap(hasher.hash(match));
                halves[2 * match] = hash.getLong();
                halves[2 * match + 1] = hash.getLong();
            }
        }
        return new Fingerprints(halves);
    }

    int size() {
        return halves.length / 2;
    }

    /** Adds a match to the games seen, and returns whether it is new to them. */
    public boolean addTo(SeenGames seen, int match) throws IOException {
        boolean isComparable = (halves[2 * match] | halves[2 * match + 1]) != 0;
        return !isComparable || seen.add(halves[2 * match], halves[2 * match + 1]);
    }

    private static final class Hasher {
        private final Matches matches;
        private final Batch batch;
        private final MessageDigest digest;
        private final ByteBuffer pending = ByteBuffer.allocate(1 << 10);
        private final TagNumbers dates;
        private final ComparedTag[] tags;

        Hasher(Matches matches, Charset charset) throws IOException {
            this.matches = matches;
            this.batch = matches.batch();
            try {
                digest = MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("every Java runtime has SHA-256", e);
            }
            dates = TagNumbers.dates(batch);
            tags = new ComparedTag[] {
                new ComparedTag(matches, "White", charset, PlayerName::family),
                new ComparedTag(matches, "Black", charset, PlayerName::family),
                new ComparedTag(matches, "UTCTime", charset, Hasher::knownPart),
                new ComparedTag(matches, "Round", charset, Hasher::knownPart)
            };
        }

        /** A tag that is missing, and one that says {@code ?} or {@code -}, say the same. */
        private static String knownPart(String value) {
            return value.chars().anyMatch(Character::isLetterOrDigit) ? value.strip() : "";
        }

        byte[] hash(int match) throws IOException {
            int game = matches.game(match);
            MainLine line = batch.mainLine(game);
            pending.clear()
                    .put((byte) 1)
                    .putInt(dates.of(game))
                    .putLong(line.board().hash());
            while (line.next()) {
                if (pending.remaining() < Short.BYTES) {
                    digest.update(pending.flip());
                    pending.clear();
                }
                pending.putShort((short) line.move());
            }
            if (!batch.isReadable(game)) {
                return hashText(match);
            }
            digest.update(pending.flip());
            // No move has its highest bit set, so this ends the moves. Each tag then has its length before it.
            digest.update((byte) (0x80 | batch.result(game).ordinal()));
            for (ComparedTag tag : tags) {
                byte[] value = tag.of(match);
                digest.update(pending.clear().putInt(value.length).flip());
                digest.update(value);
            }
            return digest.digest();
        }

        private byte[] hashText(int match) throws IOException {
            byte[] text = batch.text(matches.game(match));
            digest.reset();
            if (matches.isOversized(match, text)) {
                return new byte[digest.getDigestLength()];
            }
            digest.update((byte) 0);
            int end = text.length;
            while (end > 0 && Character.isWhitespace(text[end - 1])) {
                end--;
            }
            digest.update(text, 0, end);
            return digest.digest();
        }
    }

    /** The part of a tag that is compared, worked out once for each value. */
    private static final class ComparedTag {
        private static final byte[] NOTHING = {};

        private final Matches matches;
        private final String name;
        private final Charset charset;
        private final UnaryOperator<String> comparedPart;
        private final int[] ids;
        private final byte[] @Nullable [] byValue;

        ComparedTag(Matches matches, String name, Charset charset, UnaryOperator<String> comparedPart)
                throws IOException {
            this.matches = matches;
            this.name = name;
            this.charset = charset;
            this.comparedPart = comparedPart;
            TagColumn column = matches.batch().tag(name);
            ids = column.ids();
            byValue = new byte[column.valueCount()][];
        }

        byte[] of(int match) throws IOException {
            int id = ids[matches.game(match)];
            if (id == TagColumn.MISSING) {
                return NOTHING;
            }
            byte[] part = byValue[id];
            if (part == null) {
                part = comparedPart
                        .apply(String.valueOf(matches.tag(match, name, charset)))
                        .getBytes(UTF_8);
                byValue[id] = part;
            }
            return part;
        }
    }
}
