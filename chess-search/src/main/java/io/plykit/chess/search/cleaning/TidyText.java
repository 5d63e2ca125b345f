package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.pgn.syntax.TagText;
import io.plykit.chess.pgn.syntax.Variants;
import io.plykit.chess.pgn.visitor.ExportWriter;
import io.plykit.chess.search.tags.Dates;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cleaned game that is written anew, in the export format. */
final class TidyText extends ExportWriter implements CleanedText {
    private static final byte[] DATE = "Date".getBytes(ISO_8859_1);
    private static final byte[] VARIANT = "Variant".getBytes(ISO_8859_1);

    /** The names of ordinary chess that other programs know. They refuse a game with another, such as "Blitz". */
    private static final Set<String> KNOWN_VARIANTS = Set.of("Standard", "From Position");

    TidyText() {
        super(true);
    }

    @Override
    public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        String respelled = null;
        if (TagText.isName(DATE, text, nameStart, nameEnd)) {
            respelled = standardDate(text, valueStart, valueEnd);
        } else if (TagText.isName(VARIANT, text, nameStart, nameEnd)) {
            String variant = new String(text, valueStart, valueEnd - valueStart, ISO_8859_1);
            respelled = !KNOWN_VARIANTS.contains(variant) && Variants.isOrdinary(variant) ? "Standard" : null;
        }
        if (respelled == null) {
            super.tag(text, nameStart, nameEnd, valueStart, valueEnd);
        } else {
            setTag(new String(text, nameStart, nameEnd - nameStart, ISO_8859_1), respelled.getBytes(ISO_8859_1));
        }
    }

    /** Returns null if the date has the standard's form already, or if that form would say less than it does. */
    private static @Nullable String standardDate(byte[] text, int from, int to) {
        if (to - from == "YYYY.MM.DD".length() && text[from + 4] == '.' && text[from + 7] == '.') {
            return null;
        }
        int date = Dates.parse(text, from, to);
        String written = new String(text, from, to - from, ISO_8859_1);
        if (written.matches("[? ]*")) {
            return "????.??.??";
        } else if (written.matches("\\d{4}")) {
            return written + ".??.??";
        }
        boolean isWhole = date != Dates.UNKNOWN && Dates.firstDay(date) == Dates.lastDay(date);
        return isWhole && !written.contains(":") ? Dates.format(date).replace('-', '.') : null;
    }

    @Override
    public void replaceComment(int from, int to, byte[] replacement) {
        comment(replacement, 0, replacement.length);
    }

    @Override
    public void setTag(String name, byte[] value) {
        byte[] tag = (name + new String(value, ISO_8859_1)).getBytes(ISO_8859_1);
        super.tag(tag, 0, name.length(), name.length(), tag.length);
    }
}
