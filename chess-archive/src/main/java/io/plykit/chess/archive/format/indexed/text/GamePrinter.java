package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.moves.MoveWords;
import io.plykit.chess.archive.format.indexed.moves.SpelledLine;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.syntax.EightBytes;
import java.io.IOException;

/** Gives any game of a group its own bytes back, by filling in its templates from the other columns. */
public final class GamePrinter {
    /** A buffer that is printed to must allow this many bytes more than its text. */
    public static final int SPARE_BYTES = 16;

    final StoredTemplates templates;
    final LineBreaks lineBreaks;

    private final Columns columns;
    private final StoredTags tags;
    private final StoredLines lines;
    private final SpelledLine line;
    private final Bytes flat;

    // The game that is being printed, and the ply whose template is.
    private int game;
    private int plies;
    private int ply;
    private long[] clocks = {};
    private int[] evaluations = {};

    public GamePrinter(Columns columns, StoredTags tags, StoredLines lines) throws IOException {
        this.columns = columns;
        this.tags = tags;
        this.lines = lines;
        templates = new StoredTemplates(columns, lines);
        lineBreaks = new LineBreaks(columns);
        line = new SpelledLine(lines);
        flat = new Bytes(1 << 12, columns.textLength() + SPARE_BYTES);
    }

    /**
     * Adds a game's text to a buffer.
     *
     * @throws IllegalArgumentException if it does not fit
     */
    public void print(int number, long[] gameClocks, int[] gameEvaluations, Bytes out) throws IOException {
        game = number;
        plies = lines.plies(number);
        clocks = gameClocks;
        evaluations = gameEvaluations;
        int first = templates.firstUses[number];
        line.read(number);
        printTags(templates.starts[templates.uses[first]], out);
        if (lineBreaks.hasBreaks(number)) {
            flat.length = 0;
            printMovetext(first + 1, flat);
            lineBreaks.restore(number, flat, out);
        } else {
            printMovetext(first + 1, out);
        }
    }

    /** Adds a game's text up to the end of its tags. */
    public void printOnlyTags(int number, Bytes out) throws IOException {
        game = number;
        printTags(templates.starts[templates.uses[templates.firstUses[number]]], out);
    }

    private void printTags(int template, Bytes out) throws IOException {
        byte[] bytes = templates.bytes;
        for (int at = template; ; at += 2) {
            at = Placeholders.copyLiterals(bytes, at, out);
            switch (bytes[at]) {
                case Placeholders.END -> {
                    return;
                }
                case Placeholders.ESCAPE -> out.add(bytes[at + 1] - Placeholders.SHIFT);
                case Placeholders.TAG -> printValue(game, bytes[at + 1], out);
                default -> throw misfit();
            }
        }
    }

    /** Adds a game's value in the column that the byte after a tag's placeholder names. */
    void printValue(int number, byte shiftedColumn, Bytes out) throws IOException {
        TagColumn column = tags.column((shiftedColumn & 255) - Placeholders.SHIFT);
        int id = column.ids()[number];
        if (id == TagColumn.MISSING) {
            throw misfit();
        }
        out.add(column.bytes(), column.start(id), column.end(id));
    }

    private void printMovetext(int firstUse, Bytes out) throws IOException {
        for (ply = printPlainMoves(firstUse, 0, out); ply <= plies; ply = printPlainMoves(firstUse, ply + 1, out)) {
            printTemplate(templates.starts[templates.uses[firstUse + ply]], out);
        }
    }

    /** Prints plies for as long as their templates are plain, and returns the first whose template is not. */
    private int printPlainMoves(int firstUse, int firstPly, Bytes out) {
        byte[] text = out.array;
        int length = out.length;
        int next = firstPly;
        for (; next < plies && length <= text.length - 2 * Long.BYTES; next++) {
            PlainTemplate template = templates.plain[templates.uses[firstUse + next]];
            long number = line.moveNumber(next);
            if (template == null || number >= PlainTemplate.NUMBERS) {
                break;
            }
            length = putWord(template.gap((int) number), text, length);
            length = putWord(line.word(next), text, length);
        }
        out.length = length;
        return next;
    }

    /** Returns where the word ends. */
    private static int putWord(long word, byte[] text, int at) {
        EightBytes.put(text, at, word);
        return at + MoveWords.length(word);
    }

    private void printTemplate(int template, Bytes out) throws IOException {
        byte[] bytes = templates.bytes;
        for (int at = template; ; at++) {
            at = Placeholders.copyLiterals(bytes, at, out);
            byte b = bytes[at];
            if (b == Placeholders.MOVE || b == Placeholders.MOVE_WITHOUT_SIGN) {
                printMove(b == Placeholders.MOVE, out);
                return;
            } else if (b == Placeholders.END) {
                return;
            } else if (b == Placeholders.NUMBER) {
                out.addNumber(line.moveNumber(ply), 1);
            } else if (b == Placeholders.ESCAPE) {
                out.add(bytes[++at] - Placeholders.SHIFT);
            } else if (b == Placeholders.RESULT) {
                out.add(lines.result(game).toString());
            } else {
                printNote(b, ply, clocks, evaluations, out);
            }
        }
    }

    private void printMove(boolean withSign, Bytes out) throws IOException {
        if (ply == plies) {
            throw misfit();
        }
        out.reserve(Long.BYTES);
        out.length = putWord(line.word(ply), out.array, out.length);
        byte last = out.array[out.length - 1];
        out.length -= !withSign && (last == '+' || last == '#') ? 1 : 0;
    }

    /** Adds the clock or the evaluation after so many plies. */
    void printNote(int placeholder, int ply, long[] clocks, int[] evaluations, Bytes out) throws IOException {
        switch (placeholder) {
            case Placeholders.CLOCK, Placeholders.PADDED_CLOCK -> {
                if (ply == 0 || clocks.length == 0 || clocks[ply - 1] == CommentCommands.NO_CLOCK) {
                    throw misfit();
                }
                Placeholders.addClock(out, clocks[ply - 1], placeholder == Placeholders.PADDED_CLOCK);
            }
            case Placeholders.EVALUATION, Placeholders.PADDED_EVALUATION -> {
                if (ply == 0 || evaluations.length == 0 || evaluations[ply - 1] == Evaluations.NONE) {
                    throw misfit();
                }
                Placeholders.addEvaluation(out, evaluations[ply - 1], placeholder == Placeholders.PADDED_EVALUATION);
            }
            default -> throw misfit();
        }
    }

    private IOException misfit() {
        return columns.damaged("a template does not fit its game");
    }
}
