package io.plykit.chess.search.indexed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.index.IndexRules;
import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import io.plykit.chess.search.tags.TagNumbers;
import io.plykit.chess.search.times.TimeControls;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The facts that the index stores. Each is read by the code that a scan uses, so the two cannot disagree. */
public final class StoredFacts implements IndexRules {
    public static final StoredFacts RULES = new StoredFacts();

    // The columns of text.
    public static final int PLAYERS = 0;
    public static final int EVENTS = 1;

    // The columns of numbers.
    public static final int WHITE_RATING = 0;
    public static final int BLACK_RATING = 1;
    public static final int DATE = 2;
    public static final int ECO = 3;

    /** The ordinal of the game's {@link Speed}. */
    public static final int SPEED = 4;

    /** The number of the game's opening in the {@code OpeningTable}. */
    public static final int OPENING = 5;

    /** The word of the names that are unknown or may not be UTF-8. Every test of names must see them, for its notes. */
    static final int NOTEWORTHY = hashOf(" noteworthy");

    /** The word of the names that are not ASCII, and so have other words in another encoding. */
    static final int NOT_ASCII = hashOf(" not ASCII");

    /** Raise it whenever a fact is read otherwise, or the table of openings changes. A test pins what it stands for. */
    private static final int VERSION = 3;

    private static final List<List<String>> TEXT_COLUMNS = List.of(List.of("White", "Black"), List.of("Event"));

    /** Where the index has a tag: its column, and its place among that column's tags. */
    record TextTag(int column, int tag) {}

    private StoredFacts() {}

    /** Returns null unless a column of text has the tag. */
    static @Nullable TextTag textTag(String name) {
        for (int column = 0; column < TEXT_COLUMNS.size(); column++) {
            for (int tag = 0; tag < TEXT_COLUMNS.get(column).size(); tag++) {
                if (TEXT_COLUMNS.get(column).get(tag).equalsIgnoreCase(name)) {
                    return new TextTag(column, tag);
                }
            }
        }
        return null;
    }

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public List<List<String>> textColumns() {
        return TEXT_COLUMNS;
    }

    @Override
    public int numberColumns() {
        return OPENING + 1;
    }

    static int hashOf(String word) {
        return word.hashCode() * 0x9E3779B9;
    }

    @Override
    public int[] wordHashes(int column, byte[] value, int from, int to) {
        if (column != PLAYERS) {
            return new int[0];
        }
        String name = TagText.unescape(new String(value, from, to - from, UTF_8));
        List<String> words = PlayerName.keyWords(name);
        int[] hashes = new int[words.size() + 2];
        int count = 0;
        for (String word : words) {
            hashes[count++] = hashOf(word);
        }
        if (PlayerName.isUnknown(name) || name.indexOf('\uFFFD') >= 0) {
            hashes[count++] = NOTEWORTHY;
        }
        if (!FoldedText.isAscii(name)) {
            hashes[count++] = NOT_ASCII;
        }
        return Arrays.copyOf(hashes, count);
    }

    @Override
    public Facts factsOf(Batch batch) throws IOException {
        TagNumbers white = TagNumbers.ratings(batch, "WhiteElo");
        TagNumbers black = TagNumbers.ratings(batch, "BlackElo");
        TagNumbers dates = TagNumbers.dates(batch);
        TagColumn codes = batch.tag("ECO");
        var timeControls = new TimeControls(batch);
        var duplicateKeys = new DuplicateKeys(batch);
        return new Facts() {
            @Override
            public void readNumbers(int game, MainLine line, int[] numbers) throws IOException {
                int code = codes.ids()[game];
                Speed speed = timeControls.speed(game);
                numbers[WHITE_RATING] = white.of(game);
                numbers[BLACK_RATING] = black.of(game);
                numbers[DATE] = dates.of(game);
                numbers[ECO] = code == TagColumn.MISSING
                        ? -1
                        : ValueTest.EcoIn.number(codes.bytes(), codes.start(code), codes.end(code));
                numbers[SPEED] = speed == null ? -1 : speed.ordinal();
                numbers[OPENING] = batch.isReadable(game) ? line.findOpening() : -1;
            }

            @Override
            public int duplicateKey(int game, MainLine line) throws IOException {
                return duplicateKeys.of(game, line);
            }
        };
    }
}
