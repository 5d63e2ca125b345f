package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A group's templates, and which of them each game is made of. */
final class StoredTemplates {
    /** All the templates, each up to its {@link Placeholders#END}, and then eight spare bytes. */
    final byte[] bytes;

    /** The id of each template that is used, in the order of {@link TemplateOrder}. */
    final int[] uses;

    /** For each game, where its templates start in {@link #uses}. */
    final int[] firstUses;

    /** By id: where each template starts in {@link #bytes}. */
    int[] starts = new int[64];

    /** By id: each template that is plain. */
    @Nullable
    PlainTemplate[] plain = new PlainTemplate[64];

    private final Columns columns;
    private final int length;
    private final int[] lastUsed = new int[TemplateOrder.PLACES];
    private int known;

    StoredTemplates(Columns columns, StoredLines lines) throws IOException {
        this.columns = columns;
        byte[] stored = columns.bytes(Column.TEMPLATES, 0);
        length = stored.length;
        bytes = Arrays.copyOf(stored, length + Long.BYTES);
        firstUses = new int[columns.games() + 1];
        for (int game = 0; game < columns.games(); game++) {
            firstUses[game + 1] = firstUses[game] + lines.plies(game) + 2;
        }
        uses = new int[firstUses[columns.games()]];
        StreamReader tagsOrder = columns.reader(Column.LAYOUT, 0);
        StreamReader movesOrder = columns.reader(Column.LAYOUT, 1);
        for (int game = 0; game < columns.games(); game++) {
            uses[firstUses[game]] = next(tagsOrder, TemplateOrder.TAGS_PLACE);
            readMoves(movesOrder, firstUses[game] + 1, lines.plies(game));
        }
    }

    private void readMoves(StreamReader order, int first, int plies) throws IOException {
        for (int ply = 0; ply < plies; ) {
            uses[first + ply] = next(order, TemplateOrder.placeOf(ply));
            ply++;
            // Nearly all numbers say that the template is the same again.
            int sameUntil = ply + order.skipZeros(plies - ply);
            for (; ply < sameUntil; ply++) {
                uses[first + ply] = lastUsed[TemplateOrder.placeOf(ply)];
            }
        }
        uses[first + plies] = next(order, TemplateOrder.END_PLACE);
    }

    private int next(StreamReader order, int place) throws IOException {
        long number = order.number();
        if (number != TemplateOrder.SAME || known == 0) {
            lastUsed[place] = id(number);
        }
        return lastUsed[place];
    }

    private int id(long number) throws IOException {
        if (number == TemplateOrder.NEW) {
            return addTemplate();
        } else if (number < TemplateOrder.FIRST_ID || number - TemplateOrder.FIRST_ID >= known) {
            throw columns.damaged("its text names a template that it does not have");
        }
        return (int) number - TemplateOrder.FIRST_ID;
    }

    /** Finds the end of the next template, and so makes sure that printing it stays within the array. */
    private int addTemplate() throws IOException {
        int at = starts[known];
        while (at < length && bytes[at] != Placeholders.END) {
            at += bytes[at] == Placeholders.ESCAPE || bytes[at] == Placeholders.TAG ? 2 : 1;
        }
        if (at >= length) {
            throw columns.damaged("its text names a template that it does not have");
        } else if (++known == starts.length) {
            starts = Arrays.copyOf(starts, 2 * known);
            plain = Arrays.copyOf(plain, 2 * known);
        }
        starts[known] = at + 1;
        plain[known - 1] = PlainTemplate.of(bytes, starts[known - 1]);
        return known - 1;
    }
}
