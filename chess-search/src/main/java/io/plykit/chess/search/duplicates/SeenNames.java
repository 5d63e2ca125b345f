package io.plykit.chess.search.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Numbers the spellings of players' names, and keeps each once: a byte for its length and its UTF-8, in whole ints. */
final class SeenNames {
    /** A name of so many characters has a length that fits a byte. */
    static final int LONGEST = 85;

    private final IntPages ints = new IntPages();
    private final PlaceTable places = new PlaceTable(this::hashAt);

    int numberOf(String name) {
        byte[] text = name.getBytes(UTF_8);
        int[] packed = new int[intsFor(text.length)];
        ByteBuffer.allocate(Integer.BYTES * packed.length)
                .put((byte) text.length)
                .put(text)
                .rewind()
                .asIntBuffer()
                .get(packed);
        long hash = Hashes.EMPTY;
        for (int value : packed) {
            hash = Hashes.add(hash, value);
        }
        int place = places.find((int) hash, known -> ints.holds(known, packed));
        if (place == PlaceTable.NONE) {
            place = ints.add(packed);
            places.add(place);
        }
        return place;
    }

    private int hashAt(int place) {
        long hash = Hashes.EMPTY;
        for (int i = 0; i < intsFor(lengthAt(place)); i++) {
            hash = Hashes.add(hash, ints.get(place + i));
        }
        return (int) hash;
    }

    String name(int number) {
        var bytes = ByteBuffer.allocate(Integer.BYTES * intsFor(lengthAt(number)));
        for (int place = number; bytes.hasRemaining(); place++) {
            bytes.putInt(ints.get(place));
        }
        return new String(bytes.array(), 1, lengthAt(number), UTF_8);
    }

    private int lengthAt(int place) {
        return ints.get(place) >>> 24;
    }

    private static int intsFor(int length) {
        return length / Integer.BYTES + 1;
    }

    long bytes() {
        return ints.bytes() + places.bytes();
    }
}
