package io.plykit.chess.export.writing;

import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainBinaryDictionaryValuesWriter;
import org.apache.parquet.column.values.factory.DefaultV1ValuesWriterFactory;
import org.apache.parquet.column.values.fallback.FallbackValuesWriter;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Parquet's own writers of values, with a cache before each dictionary of texts. In the rows of plies nearly every text
 * is either a few bytes long, as a move is, or the very array of the row before, as a tag is.
 */
final class CachingWriters extends DefaultV1ValuesWriterFactory {
    private ParquetProperties properties = ParquetProperties.builder().build();

    @Override
    public void initialize(ParquetProperties given) {
        super.initialize(given);
        properties = given;
    }

    @Override
    public ValuesWriter newValuesWriter(ColumnDescriptor column) {
        ValuesWriter usual = super.newValuesWriter(column);
        return usual instanceof FallbackValuesWriter<?, ?> pair
                        && pair.initialWriter instanceof PlainBinaryDictionaryValuesWriter
                ? FallbackValuesWriter.of(new TextDictionary(properties), pair.fallBackWriter)
                : usual;
    }

    private static final class TextDictionary extends PlainBinaryDictionaryValuesWriter {
        private static final int SLOT_BITS = 12;

        /** The short text that each slot had last, as its {@link #key}, and its place in the dictionary. */
        private final long[] keys = new long[1 << SLOT_BITS];

        private final int[] ids = new int[1 << SLOT_BITS];

        private byte @Nullable [] lastLongText;
        private int idOfLastLongText;

        /** Version 1 of the format, which all readers know, has this name for both encodings. */
        @SuppressWarnings("deprecation")
        TextDictionary(ParquetProperties properties) {
            super(
                    properties.getDictionaryPageSizeThreshold(),
                    Encoding.PLAIN_DICTIONARY,
                    Encoding.PLAIN_DICTIONARY,
                    properties.getAllocator());
        }

        @Override
        public void writeBytes(Binary value) {
            byte[] text = value.getBytesUnsafe();
            if (text.length < Long.BYTES) {
                long key = key(text);
                int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
                if (keys[slot] == key) {
                    encodedValues.add(ids[slot]);
                } else {
                    keys[slot] = key;
                    ids[slot] = writeUncached(value);
                }
            } else if (text == lastLongText) {
                encodedValues.add(idOfLastLongText);
            } else {
                lastLongText = text;
                idOfLastLongText = writeUncached(value);
            }
        }

        private int writeUncached(Binary value) {
            super.writeBytes(value);
            return binaryDictionaryContent.getInt(value);
        }

        /** The bytes of a short text, after a 1 that marks where they begin. */
        private static long key(byte[] text) {
            long key = 1;
            for (byte b : text) {
                key = key << Byte.SIZE | Byte.toUnsignedLong(b);
            }
            return key;
        }
    }
}
