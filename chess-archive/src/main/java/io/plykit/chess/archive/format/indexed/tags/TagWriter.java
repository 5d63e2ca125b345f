package io.plykit.chess.archive.format.indexed.tags;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.pgn.syntax.GameParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts the tags of a group's games into columns, and writes them as {@link StoredTag} describes. */
public final class TagWriter {
    /** A tag's value stays in the text: a later tag has the same name, or the group has too many names. */
    public static final int NO_COLUMN = -1;

    private static final class Tag {
        final String name;
        final int number;
        final DistinctValues values;
        final int[] ids;

        Tag(String name, int number, DistinctValues values, int games) {
            this.name = name;
            this.number = number;
            this.values = values;
            ids = new int[games];
            Arrays.fill(ids, TagColumn.MISSING);
        }
    }

    private final int games;
    private final List<Tag> tags = new ArrayList<>();
    private final Map<String, Tag> byLowerCaseName = new HashMap<>();

    /** Each way in which a name was spelled, and its column. */
    private final DistinctValues spellings = new DistinctValues();

    private int[] columnsOfSpellings = new int[64];

    /** The column of each tag of the latest game. */
    private int[] columnsOfGame = new int[64];

    private boolean everyTagHasAColumn = true;

    public TagWriter(int games) {
        this.games = games;
    }

    /** Adds the tags of the game that a parser has begun, and returns the column of each, or {@link #NO_COLUMN}. */
    public int[] add(int game, GameParser parser, byte[] text) {
        if (columnsOfGame.length < parser.tags().count()) {
            columnsOfGame = new int[2 * parser.tags().count()];
        }
        for (int i = 0; i < parser.tags().count(); i++) {
            columnsOfGame[i] =
                    columnOf(text, parser.tags().nameStart(i), parser.tags().nameEnd(i));
        }
        for (int i = parser.tags().count() - 1; i >= 0; i--) {
            Tag tag = columnsOfGame[i] == NO_COLUMN ? null : tags.get(columnsOfGame[i]);
            if (tag != null && tag.ids[game] == TagColumn.MISSING) {
                tag.ids[game] = tag.values.add(
                        text, parser.tags().valueStart(i), parser.tags().valueEnd(i));
            } else {
                columnsOfGame[i] = NO_COLUMN;
            }
        }
        return columnsOfGame;
    }

    private int columnOf(byte[] text, int from, int to) {
        int known = spellings.count();
        int spelling = spellings.add(text, from, to);
        if (spelling == known) {
            if (known == columnsOfSpellings.length) {
                columnsOfSpellings = Arrays.copyOf(columnsOfSpellings, 2 * known);
            }
            columnsOfSpellings[spelling] = columnNamed(new String(text, from, to - from, ISO_8859_1));
        }
        return columnsOfSpellings[spelling];
    }

    private int columnNamed(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        Tag tag = byLowerCaseName.get(key);
        if (tag == null && tags.size() == Columns.MOST_TAGS) {
            everyTagHasAColumn = false;
            return NO_COLUMN;
        } else if (tag == null) {
            Tag twin = twinOf(key);
            tag = new Tag(name, tags.size(), twin == null ? new DistinctValues() : twin.values, games);
            tags.add(tag);
            byLowerCaseName.put(key, tag);
        }
        return tag.number;
    }

    /** The same players have both colours, so {@code WhiteX} and {@code BlackX} share their list of values. */
    private @Nullable Tag twinOf(String key) {
        if (key.startsWith("white")) {
            return byLowerCaseName.get("black" + key.substring("white".length()));
        }
        return key.startsWith("black") ? byLowerCaseName.get("white" + key.substring("black".length())) : null;
    }

    /** A game's FEN tag, if it has one in a column. */
    public @Nullable String fen(int game) {
        Tag tag = byLowerCaseName.get("fen");
        if (tag == null || tag.ids[game] == TagColumn.MISSING) {
            return null;
        }
        int start = tag.values.start(tag.ids[game]);
        return new String(tag.values.bytes(), start, tag.values.end(tag.ids[game]) - start, ISO_8859_1);
    }

    public boolean everyTagHasAColumn() {
        return everyTagHasAColumn;
    }

    public void writeTo(ColumnsWriter columns) {
        var lists = new ArrayList<ValueListWriter>();
        var heads = new ArrayList<StreamWriter[]>();
        for (Tag tag : tags) {
            Tag twin = twinOf(tag.name.toLowerCase(Locale.ROOT));
            int owner = twin == null ? tag.number : Math.min(twin.number, tag.number);
            lists.add(owner == tag.number ? new ValueListWriter(tag.values) : lists.get(owner));
            heads.add(writeIds(tag, tag.number - owner, lists.get(owner)));
        }
        for (Tag tag : tags) {
            StreamWriter[] ids = heads.get(tag.number);
            ValueListWriter shared = lists.get(tag.number);
            ValueListWriter own =
                    lists.indexOf(shared) == tag.number ? shared : new ValueListWriter(new DistinctValues());
            columns.addTag(tag.name.getBytes(ISO_8859_1), ids[0], ids[1], ids[2], own.lengths, own.text, own.boards);
        }
    }

    /** Returns the column's first three streams. */
    private static StreamWriter[] writeIds(Tag tag, int columnsBackToList, ValueListWriter list) {
        var head = new StreamWriter();
        var leads = new StreamWriter();
        var rests = new StreamWriter();
        head.addNumber(columnsBackToList);
        head.addNumber(list.count());
        boolean hasMissing = false;
        for (int id : tag.ids) {
            hasMissing |= id == TagColumn.MISSING;
            int place = id == TagColumn.MISSING ? 0 : list.placeOf(id);
            if (id == TagColumn.MISSING) {
                leads.addByte(StoredTag.MISSING_LEAD);
            } else if (place == ValueListWriter.NOT_LISTED) {
                leads.addByte(StoredTag.NEW_LEAD);
                list.add(id);
            } else if (place < StoredTag.SHORT_IDS) {
                leads.addByte(StoredTag.FIRST_SHORT_LEAD + place);
            } else if (place < StoredTag.SHORT_AND_MEDIUM_IDS) {
                leads.addByte(StoredTag.FIRST_MEDIUM_LEAD + ((place - StoredTag.SHORT_IDS) >> 8));
                rests.addByte(place - StoredTag.SHORT_IDS);
            } else {
                leads.addByte(StoredTag.LONG_LEAD);
                rests.addNumber(place);
            }
        }
        head.addByte(hasMissing ? 1 : 0);
        return new StreamWriter[] {head, leads, rests};
    }
}
