package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.index.IndexRules;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.SetsByKey;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a {@link TextColumn}. */
final class TextColumnWriter {
    /** As a key of {@link #games}: the tag is missing. Any other key is an id plus one. */
    private static final int MISSING = 0;

    private final IndexRules rules;
    private final int column;
    private final List<String> tags;
    private final DistinctValues values = new DistinctValues();
    private final SetsByKey[] games;

    TextColumnWriter(IndexRules rules, int column) {
        this.rules = rules;
        this.column = column;
        tags = rules.textColumns().get(column);
        games = new SetsByKey[tags.size()];
        Arrays.setAll(games, tag -> new SetsByKey());
    }

    /** Adds the games of a block that has so many of the segment's before it. */
    void add(Batch batch, int gamesBefore) throws IOException {
        for (int tag = 0; tag < games.length; tag++) {
            TagColumn stored = batch.tag(tags.get(tag));
            int[] ids = stored.ids();
            int[] keys = new int[stored.valueCount()];
            for (int game = 0; game < batch.size(); game++) {
                int id = ids[game];
                if (id != TagColumn.MISSING && keys[id] == MISSING) {
                    keys[id] = 1 + values.add(stored.bytes(), stored.start(id), stored.end(id));
                }
                games[tag].add(id == TagColumn.MISSING ? MISSING : keys[id], gamesBefore + game);
            }
        }
    }

    void writeTo(ByteSink out, int segmentGames) {
        int count = values.count();
        out.addInt(count);
        writeWords(out);
        for (SetsByKey sets : games) {
            sets.sort(count + 1);
        }
        int recordStarts = out.reserve(Integer.BYTES * (count + 1));
        for (int id = 0; id <= count; id++) {
            out.setInt(recordStarts + Integer.BYTES * id, out.size());
            int lengths = out.reserve(Character.BYTES * games.length);
            for (int tag = 0; tag < games.length; tag++) {
                int length = games[tag].write(id < count ? id + 1 : MISSING, segmentGames, out);
                out.setChar(lengths + Character.BYTES * tag, length);
            }
            if (id < count) {
                out.addBytes(values.bytes(), values.start(id), values.end(id));
            }
        }
    }

    private void writeWords(ByteSink out) {
        IntStream.Builder found = IntStream.builder();
        for (int id = 0; id < values.count(); id++) {
            for (int hash : rules.wordHashes(column, values.bytes(), values.start(id), values.end(id))) {
                found.add((hash & ~TextColumn.ID_MASK) | id);
            }
        }
        int[] words = found.build().toArray();
        Arrays.sort(words);
        out.addInt(words.length);
        for (int word : words) {
            out.addInt(word);
        }
    }
}
