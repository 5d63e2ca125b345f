package io.plykit.chess.search.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The value that a group has for each key, which is null where it is not known. It is immutable. */
public final class GroupValues implements Comparable<GroupValues> {
    /** In a {@link #sortPrefix}, numbers of so many digits or more are all alike. */
    private static final int LONG_NUMBER = 100;

    private final @Nullable String[] values;

    /** Worked out by the worker that makes the group, and not by the one thread that merges them all. */
    private final int hash;

    GroupValues(@Nullable String[] values) {
        this.values = values;
        hash = Arrays.hashCode(values);
    }

    public @Nullable String get(int key) {
        return values[key];
    }

    long characters() {
        long characters = 0;
        for (String value : values) {
            characters += value == null ? 0 : value.length();
        }
        return characters;
    }

    /** A number that sorts as these values do, though different ones may share it: a byte for the kind, and seven letters. */
    long sortPrefix() {
        String first = values.length == 0 ? null : values[0];
        if (first == null) {
            return Long.MAX_VALUE;
        }
        int digits = digits(first);
        boolean isExact = digits < LONG_NUMBER || digits == Integer.MAX_VALUE;
        long prefix = digits == Integer.MAX_VALUE ? LONG_NUMBER + 1 : Math.min(digits, LONG_NUMBER);
        for (int at = 0; at < Long.BYTES - 1; at++) {
            int letter = isExact && at < first.length() ? Math.min(first.charAt(at), 255) : 0;
            isExact &= letter < 255;
            prefix = prefix << Byte.SIZE | letter;
        }
        return prefix;
    }

    @Override
    public int compareTo(GroupValues other) {
        int order = 0;
        for (int key = 0; order == 0 && key < values.length; key++) {
            order = compare(values[key], other.values[key]);
        }
        return order;
    }

    /** Whole numbers go first, by size, and an unknown value last. */
    private static int compare(@Nullable String one, @Nullable String other) {
        if (one == null || other == null) {
            return Boolean.compare(one == null, other == null);
        }
        int order = Integer.compare(digits(one), digits(other));
        return order != 0 ? order : one.compareTo(other);
    }

    /** The length of a whole number, or more than any for other text. */
    private static int digits(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return Integer.MAX_VALUE;
            }
        }
        return text.length();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GroupValues group && Arrays.equals(values, group.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
