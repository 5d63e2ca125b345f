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
 * Parquet's own writers of values, except that a text which repeats the row before is not hashed again. In the rows of
 * plies most do, since a file's name and a tag stay the same for a whole game.
 */
final class RunAwareWriters extends DefaultV1ValuesWriterFactory {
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
        private static final int NOT_LOOKED_UP = -1;

        private byte @Nullable [] last;
        private int idOfLast = NOT_LOOKED_UP;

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
            if (value.getBytesUnsafe() != last) {
                last = value.getBytesUnsafe();
                idOfLast = NOT_LOOKED_UP;
                super.writeBytes(value);
                return;
            } else if (idOfLast == NOT_LOOKED_UP) {
                idOfLast = binaryDictionaryContent.getInt(value);
            }
            encodedValues.add(idOfLast);
        }
    }
}
