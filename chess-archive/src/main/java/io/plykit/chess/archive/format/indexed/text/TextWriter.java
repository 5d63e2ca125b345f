package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.format.indexed.moves.MoveWords;
import io.plykit.chess.archive.format.indexed.tags.TagWriter;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.syntax.EightBytes;
import io.plykit.chess.pgn.syntax.GameParser;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts each game's text into templates, which {@link GamePrinter} fills in again. A placeholder goes in only where the
 * text is exactly what it would print, and so any bytes come back.
 */
public final class TextWriter {
    private static final int NO_TEMPLATE = -1;

    private final DistinctValues templates = new DistinctValues();
    private final int[] lastUsed = new int[TemplateOrder.PLACES];

    /** The template that was last used in each place, if it is plain. */
    private final @Nullable PlainTemplate[] lastPlain = new PlainTemplate[TemplateOrder.PLACES];

    private final StreamWriter tagsOrder = new StreamWriter();
    private final StreamWriter movesOrder = new StreamWriter();
    private final LineBreakWriter lineBreaks = new LineBreakWriter();
    private final Bytes template = new Bytes(1 << 10, Integer.MAX_VALUE / 2);
    private final Bytes printed = new Bytes(64, 64);

    // Where two forms print the same, the one that the file last showed is taken, so that its templates repeat.
    private boolean padsClocks;
    private boolean padsEvaluations;
    private int templatesBeforeGame;

    public TextWriter() {
        Arrays.fill(lastUsed, NO_TEMPLATE);
    }

    /** Adds a game's text up to the end of its tags. The columns are those that {@link TagWriter#add} returned. */
    public void addTags(byte[] text, int from, GameParser parser, int[] columns) {
        templatesBeforeGame = templates.count();
        int at = from;
        for (int tag = 0; tag < parser.tags().count(); tag++) {
            if (columns[tag] != TagWriter.NO_COLUMN) {
                Placeholders.addLiterals(template, text, at, parser.tags().valueStart(tag));
                template.add(Placeholders.TAG);
                template.add(columns[tag] + Placeholders.SHIFT);
                at = parser.tags().valueEnd(tag);
            }
        }
        Placeholders.addLiterals(template, text, at, parser.tags().end());
        use(TemplateOrder.TAGS_PLACE, tagsOrder);
    }

    /** Adds the rest of the game's text. The clocks and evaluations are none, or one for each move. */
    public void addMovetext(
            byte[] text, int from, int to, SpelledMoves moves, Result result, long[] clocks, int[] evaluations) {
        Bytes flat = lineBreaks.flatten(text, from, to);
        flat.reserve(Long.BYTES);
        int at = addMoves(flat.array, moves, clocks, evaluations);
        long clock = clocks.length == 0 ? CommentCommands.NO_CLOCK : clocks[moves.count - 1];
        int evaluation = evaluations.length == 0 ? Evaluations.NONE : evaluations[moves.count - 1];
        int end = lineBreaks.wordsEnd();
        int resultStart = end - result.toString().length();
        if (resultStart >= at && Bytes.equal(result.toString(), flat.array, resultStart, end)) {
            addGap(flat.array, at, resultStart, moves.numbers[moves.count], clock, evaluation);
            template.add(Placeholders.RESULT);
            at = end;
        }
        addGap(flat.array, at, flat.length, moves.numbers[moves.count], clock, evaluation);
        use(TemplateOrder.END_PLACE, movesOrder);
    }

    /** Adds each ply's template, and returns where the last one ends in the flat text. */
    private int addMoves(byte[] flat, SpelledMoves moves, long[] clocks, int[] evaluations) {
        int at = 0;
        for (int ply = 0; ply < moves.count; ply++) {
            int start = lineBreaks.flatPlace(moves.starts[ply]);
            int room = moves.ends[ply] - moves.starts[ply];
            long word = MoveWords.join(moves.words[ply], moves.signs[ply]);
            int place = TemplateOrder.placeOf(ply);
            boolean standard = startsWith(flat, start, room, word);
            if (standard && isPlainAgain(place, flat, at, start, moves.numbers[ply])) {
                movesOrder.addByte(TemplateOrder.SAME);
            } else {
                long clock = ply == 0 || clocks.length == 0 ? CommentCommands.NO_CLOCK : clocks[ply - 1];
                int evaluation = ply == 0 || evaluations.length == 0 ? Evaluations.NONE : evaluations[ply - 1];
                addGap(flat, at, start, moves.numbers[ply], clock, evaluation);
                if (!standard) {
                    word = startsWith(flat, start, room, moves.words[ply]) ? moves.words[ply] : 0;
                }
                if (word != 0) {
                    template.add(standard ? Placeholders.MOVE : Placeholders.MOVE_WITHOUT_SIGN);
                }
                use(place, movesOrder);
            }
            at = start + MoveWords.length(word);
        }
        return at;
    }

    private boolean isPlainAgain(int place, byte[] flat, int from, int to, int number) {
        PlainTemplate last = lastPlain[place];
        if (last == null || number >= PlainTemplate.NUMBERS) {
            return false;
        }
        long gap = last.gap(number);
        return MoveWords.length(gap) == to - from && startsWith(flat, from, to - from, gap);
    }

    private static boolean startsWith(byte[] text, int from, int room, long word) {
        int length = MoveWords.length(word);
        return length <= room && (EightBytes.get(text, from) & EightBytes.mask(length)) == word;
    }

    /** Adds the text between two moves. */
    private void addGap(byte[] text, int from, int to, int number, long clock, int evaluation) {
        for (int at = from; at < to; ) {
            byte c = text[at];
            int next = at;
            if (c == '%') {
                next = addCommand(text, at, to, clock, evaluation);
            } else if (c > '0' && c <= '9' && (at == from || text[at - 1] <= ' ')) {
                next = addNumber(text, at, to, number);
            }
            if (next == at) {
                Placeholders.addLiteral(template, c);
                next++;
            }
            at = next;
        }
    }

    // Each of the next three returns where what it has added ends in the text: the same place, if it added nothing.

    private int addNumber(byte[] text, int from, int to, int number) {
        long written = 0;
        int at = from;
        for (; at < to && Bytes.isDigit(text[at]) && written <= number; at++) {
            written = 10 * written + text[at] - '0';
        }
        if (written != number || at == to || text[at] != '.') {
            return from;
        }
        template.add(Placeholders.NUMBER);
        return at;
    }

    private int addCommand(byte[] text, int from, int to, long clock, int evaluation) {
        for (int form = 0; form < 2; form++) {
            printed.length = 0;
            if (clock != CommentCommands.NO_CLOCK && from + 1 < to && text[from + 1] == 'c') {
                boolean padded = padsClocks ^ form == 1;
                Placeholders.addClock(printed, clock, padded);
                int end =
                        addIfPrinted("%clk ", padded ? Placeholders.PADDED_CLOCK : Placeholders.CLOCK, text, from, to);
                if (end > from) {
                    padsClocks = padded;
                    return end;
                }
            } else if (evaluation != Evaluations.NONE) {
                boolean padded = padsEvaluations ^ form == 1;
                Placeholders.addEvaluation(printed, evaluation, padded);
                int placeholder = padded ? Placeholders.PADDED_EVALUATION : Placeholders.EVALUATION;
                int end = addIfPrinted("%eval ", placeholder, text, from, to);
                if (end > from) {
                    padsEvaluations = padded;
                    return end;
                }
            }
        }
        return from;
    }

    private int addIfPrinted(String command, int placeholder, byte[] text, int from, int to) {
        int value = from + command.length();
        int end = value + printed.length;
        if (end >= to
                || Bytes.isDigit(text[end])
                || !Bytes.equal(command, text, from, value)
                || !Arrays.equals(printed.array, 0, printed.length, text, value, end)) {
            return from;
        }
        template.add(text, from, value);
        template.add(placeholder);
        return end;
    }

    /** Ends the template that has been put together, and names it in a stream. */
    private void use(int place, StreamWriter order) {
        template.add(Placeholders.END);
        if (lastUsed[place] != NO_TEMPLATE && templates.is(lastUsed[place], template.array, 0, template.length)) {
            order.addByte(TemplateOrder.SAME);
        } else {
            int known = templates.count();
            lastPlain[place] = PlainTemplate.of(template.array, 0);
            lastUsed[place] = templates.add(template.array, 0, template.length);
            order.addNumber(lastUsed[place] == known ? TemplateOrder.NEW : TemplateOrder.FIRST_ID + lastUsed[place]);
        }
        template.length = 0;
    }

    /** Whether the last game has a comment, a spelling or a layout that is new in this group. */
    public boolean wasUnusual() {
        return templates.count() > templatesBeforeGame || lineBreaks.hasNewStyle;
    }

    public void writeTo(ColumnsWriter columns) {
        var all = new StreamWriter();
        all.bytes.add(templates.bytes(), 0, templates.start(templates.count()));
        columns.add(Column.TEMPLATES, all.asText());
        columns.add(Column.LAYOUT, tagsOrder, movesOrder, lineBreaks.styles, lineBreaks.lineLengths);
    }
}
