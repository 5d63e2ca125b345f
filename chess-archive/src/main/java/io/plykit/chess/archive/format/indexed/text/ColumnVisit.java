package io.plykit.chess.archive.format.indexed.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.moves.DecodedLine;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.format.indexed.text.TemplateShapes.Shape;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.IOException;

/**
 * Hands a stored game to a visitor straight from its columns, with no move spelled or parsed. That is possible unless
 * the group stores more of its movetext as text than comments of one line.
 */
public final class ColumnVisit {
    private final GamePrinter printer;
    private final StoredTags tags;
    private final StoredLines lines;
    private final StoredTemplates templates;
    private final TemplateShapes shapes;
    private final DecodedLine cursor;
    private final Board before = new Board();
    private final Bytes text = new Bytes(1 << 8, Integer.MAX_VALUE / 2);

    public ColumnVisit(GamePrinter printer, StoredTags tags, StoredLines lines) throws IOException {
        this.printer = printer;
        this.tags = tags;
        this.lines = lines;
        templates = printer.templates;
        shapes = new TemplateShapes(templates);
        cursor = new DecodedLine(lines);
    }

    /** Whether a readable game is known to have nothing but tags, moves and a result. */
    public boolean isBare(int game) {
        return shapes.ofGame(game) == Shape.BARE;
    }

    /** Whether {@link #visit} gives this visitor all that the text of a readable game would. */
    public boolean canVisit(int game, GameVisitor visitor) throws IOException {
        Shape shape = shapes.ofGame(game);
        boolean hasWholeComments = shape == Shape.COMMENTED && !printer.lineBreaks.hasBreaks(game);
        return (shape == Shape.BARE || hasWholeComments) && !(visitor.wantsWarnings() && mayOverruleTag(game));
    }

    private boolean mayOverruleTag(int game) throws IOException {
        if (!tags.knows("Result")) {
            return true;
        }
        TagColumn results = tags.column("Result");
        int id = results.ids()[game];
        return id != TagColumn.MISSING
                && !results.value(id, US_ASCII).equals(lines.result(game).toString());
    }

    /** The clocks and evaluations are the stored ones, which its comments spell. */
    public void visit(int game, long[] clocks, int[] evaluations, GameVisitor visitor) throws IOException {
        int first = templates.firstUses[game];
        if (visitor.wantsTags()) {
            visitTags(game, templates.starts[templates.uses[first]], visitor);
        }
        visitor.startMoves(cursor.open(game).board());
        for (int ply = 0; ; ply++) {
            int template = templates.uses[first + 1 + ply];
            if (shapes.ofMovetext(template) == Shape.COMMENTED) {
                visitComments(templates.starts[template], ply, clocks, evaluations, visitor);
            }
            before.set(cursor.board());
            if (!cursor.next()) {
                visitor.end(lines.result(game));
                return;
            }
            visitor.move(ply + 1, before, cursor.move(), cursor.board());
            if (visitor.isDone()) {
                return;
            }
        }
    }

    private void visitTags(int game, int template, GameVisitor visitor) throws IOException {
        byte[] bytes = templates.bytes;
        for (int at = template, name = 0; bytes[at] != Placeholders.END; at++) {
            if (bytes[at] == '[') {
                name = at + 1;
            } else if (bytes[at] == Placeholders.TAG) {
                text.length = 0;
                text.add(bytes, name, at - " \"".length());
                int nameEnd = text.length;
                printer.printValue(game, bytes[++at], text);
                visitor.tag(text.array, 0, nameEnd, nameEnd, text.length);
            }
        }
    }

    private void visitComments(int template, int ply, long[] clocks, int[] evaluations, GameVisitor visitor)
            throws IOException {
        byte[] bytes = templates.bytes;
        for (int at = template; bytes[at] != Placeholders.END; at++) {
            if (bytes[at] == '{') {
                text.length = 0;
                while (bytes[++at] != '}') {
                    if (Placeholders.isPlaceholder(bytes[at])) {
                        printer.printNote(bytes[at], ply, clocks, evaluations, text);
                    } else {
                        text.add(bytes[at]);
                    }
                }
                visitor.comment(text.array, 0, text.length);
            }
        }
    }
}
