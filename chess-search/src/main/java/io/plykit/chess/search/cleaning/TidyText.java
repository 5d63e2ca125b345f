package io.plykit.chess.search.cleaning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.pgn.visitor.ExportWriter;

/** A cleaned game that is written anew, in the export format. */
final class TidyText extends ExportWriter implements CleanedText {
    TidyText() {
        super(true);
    }

    @Override
    public void replaceComment(int from, int to, byte[] replacement) {
        comment(replacement, 0, replacement.length);
    }

    @Override
    public void setTag(String name, byte[] value) {
        byte[] tag = (name + new String(value, ISO_8859_1)).getBytes(ISO_8859_1);
        tag(tag, 0, name.length(), name.length(), tag.length);
    }
}
