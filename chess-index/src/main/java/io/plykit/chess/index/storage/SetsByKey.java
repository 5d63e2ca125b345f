package io.plykit.chess.index.storage;

import java.util.Arrays;

/** Gathers which games have each of some keys, which count from 0. Games are added in order. */
public final class SetsByKey {
    private int[] keys = new int[1 << 10];
    private char[] games = new char[1 << 10];
    private int size;
    private int[] starts = {};

    public void add(int key, int game) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            games = Arrays.copyOf(games, 2 * size);
        }
        keys[size] = key;
        games[size++] = (char) game;
    }

    /** Ends the adding, by a counting sort on so many keys. */
    public void sort(int keyCount) {
        starts = new int[keyCount + 2];
        for (int i = 0; i < size; i++) {
            starts[keys[i] + 2]++;
        }
        for (int key = 2; key < starts.length; key++) {
            starts[key] += starts[key - 1];
        }
        char[] sorted = new char[size];
        for (int i = 0; i < size; i++) {
            sorted[starts[keys[i] + 1]++] = games[i];
        }
        games = sorted;
    }

    /** Writes a key's {@link StoredSet}, and returns its length. */
    public int write(int key, int segmentGames, ByteSink out) {
        int start = out.size();
        StoredSet.write(games, starts[key], starts[key + 1], segmentGames, out);
        return out.size() - start;
    }
}
