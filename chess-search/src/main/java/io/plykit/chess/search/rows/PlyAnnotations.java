package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.Glyphs;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the prose and the glyphs that follow each move of a main line, undecoded, with single spaces between words. */
final class PlyAnnotations implements GameVisitor {
    /** The glyphs from 1 on that are written as symbols. */
    private static final List<String> SYMBOLS = List.of("!", "?", "!!", "??", "!?", "?!");

    final List<byte @Nullable []> comments = new ArrayList<>();
    final List<byte @Nullable []> glyphs = new ArrayList<>();

    private final CommentReader reader = new CommentReader();
    private final ByteArrayOutputStream comment = new ByteArrayOutputStream();
    private final ByteArrayOutputStream glyph = new ByteArrayOutputStream();
    private boolean hasMoved;

    @Override
    public boolean wantsTags() {
        return false;
    }

    @Override
    public boolean wantsVariations() {
        return false;
    }

    @Override
    public void startMoves(Board start) {
        comments.clear();
        glyphs.clear();
        hasMoved = false;
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        endMove();
        hasMoved = true;
    }

    @Override
    public void comment(byte[] text, int from, int to) {
        reader.read(text, from, to);
        for (int part = 0; part < reader.parts(); part++) {
            if (reader.kind(part) == CommentReader.Part.PROSE) {
                addWords(comment, text, reader.start(part), reader.end(part));
            }
        }
    }

    @Override
    public void glyph(int number, byte[] text, int from, int to) {
        if (number == Glyphs.UNKNOWN) {
            addWords(glyph, text, from, to);
        } else {
            boolean hasSymbol = number >= 1 && number <= SYMBOLS.size();
            byte[] spelled = (hasSymbol ? SYMBOLS.get(number - 1) : "$" + number).getBytes(US_ASCII);
            addWords(glyph, spelled, 0, spelled.length);
        }
    }

    @Override
    public void end(Result result) {
        endMove();
    }

    private void endMove() {
        if (hasMoved) {
            comments.add(comment.size() == 0 ? null : comment.toByteArray());
            glyphs.add(glyph.size() == 0 ? null : glyph.toByteArray());
        }
        comment.reset();
        glyph.reset();
    }

    private static void addWords(ByteArrayOutputStream words, byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            int start = at;
            while (at < to && (text[at] < 0 || text[at] > ' ')) {
                at++;
            }
            if (at > start && words.size() > 0) {
                words.write(' ');
            }
            words.write(text, start, at - start);
        }
    }
}
