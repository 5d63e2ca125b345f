package io.plykit.chess.pgn.visitor;

import static java.lang.String.CASE_INSENSITIVE_ORDER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.pgn.syntax.TagText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One game's tags as the export format has them: the seven roster tags first, and each name once. {@code Result},
 * {@code Variant}, {@code SetUp} and {@code FEN} follow from the game.
 */
final class ExportTags {
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");
    private static final List<String> SET_UP = List.of("Variant", "SetUp", "FEN");
    private static final byte[] FEN = "FEN".getBytes(ISO_8859_1);
    private static final Board USUAL_START = StartPositions.standard();
    private static final int MISSING = -1;
    private static final int MOST_LAYOUTS = 256;

    /** A line of the output: its name, and which of the values that were put is its own. */
    private static final class Line {
        final String name;
        final byte[] opening;
        int value = MISSING;

        Line(String name) {
            this.name = name;
            opening = ("[" + name + " \"").getBytes(ISO_8859_1);
        }
    }

    private final boolean isSorted;

    /** The names that were put, each followed by a space. */
    private final TextBuffer names = new TextBuffer();

    private final TextBuffer values = new TextBuffer();
    private int[] valueStarts = new int[32];
    private int count;
    private boolean hasFen;

    /** By {@link #names}. Most games of a file have the same ones, so their order is worked out once. */
    private final Map<String, List<Line>> layouts = new HashMap<>();

    ExportTags(boolean isSorted) {
        this.isSorted = isSorted;
    }

    void clear() {
        names.length = 0;
        values.length = 0;
        count = 0;
        hasFen = false;
    }

    /** Sets a value as it is written between the quotes. A name keeps its first spelling. */
    void put(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        names.add(text, nameStart, nameEnd);
        hasFen |= TagText.isName(FEN, text, nameStart, nameEnd);
        if (needsEscaping(text, valueStart, valueEnd)) {
            values.add(
                    TagText.escape(TagText.unescape(new String(text, valueStart, valueEnd - valueStart, ISO_8859_1))));
        } else {
            values.add(text, valueStart, valueEnd);
        }
        endTag();
    }

    private static boolean needsEscaping(byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (TagText.isEscaped(text[at] & 255)) {
                return true;
            }
        }
        return false;
    }

    private void put(String name, String value) {
        names.add(name);
        values.add(value);
        endTag();
    }

    private void endTag() {
        names.add(' ');
        if (++count == valueStarts.length) {
            valueStarts = Arrays.copyOf(valueStarts, 2 * count);
        }
        valueStarts[count] = values.length;
    }

    void putStart(Board start) {
        if (start.chess960) {
            put("Variant", "Chess960");
        }
        boolean isUsual = start.samePosition(USUAL_START) && start.halfmoves == 0 && start.fullmoves == 1;
        if (start.chess960 || !isUsual || hasFen) {
            put("SetUp", "1");
            put("FEN", Fen.sixFields(start));
        }
    }

    void writeTo(TextBuffer out, Result result) {
        put("Result", result.toString());
        if (layouts.size() == MOST_LAYOUTS) {
            layouts.clear();
        }
        for (Line line : layouts.computeIfAbsent(new String(names.array, 0, names.length, ISO_8859_1), this::layOut)) {
            out.add(line.opening, 0, line.opening.length);
            if (line.value == MISSING) {
                out.add(line.name.equals("Date") ? "????.??.??" : "?");
            } else {
                out.add(values.array, valueStarts[line.value], valueStarts[line.value + 1]);
            }
            out.add('"').add(']').add('\n');
        }
    }

    private List<Line> layOut(String namesPut) {
        var lines = new ArrayList<Line>();
        var byName = new TreeMap<String, Line>(CASE_INSENSITIVE_ORDER);
        for (String name : ROSTER) {
            lines.add(byName.computeIfAbsent(name, Line::new));
        }
        String[] each = namesPut.replace('-', '_').split(" ", -1);
        for (int value = 0; value < count; value++) {
            String name = SET_UP.stream()
                    .filter(each[value]::equalsIgnoreCase)
                    .findFirst()
                    .orElse(each[value]);
            Line line = byName.computeIfAbsent(name, Line::new);
            if (byName.size() > lines.size()) {
                lines.add(line);
            }
            line.value = value;
        }
        if (isSorted) {
            lines.subList(ROSTER.size(), lines.size()).sort(Comparator.comparing(line -> line.name));
        }
        return lines;
    }
}
