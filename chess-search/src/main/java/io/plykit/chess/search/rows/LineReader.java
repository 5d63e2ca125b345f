package io.plykit.chess.search.rows;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.rows.Field.Need;
import io.plykit.chess.search.times.TimesSpent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the main lines of some matches, with their clocks and evaluations, as far as a table needs them. */
final class LineReader {
    private final RowLayout table;
    private final Matches matches;
    private final Batch batch;
    private final boolean needsStart;
    private final Decoding decoding;
    private final @Nullable TimesSpent timesSpent;
    private final PlyAnnotations annotations = new PlyAnnotations();
    private final MoveGenerator generator = new MoveGenerator();
    private final @Nullable TagValues<Integer> whiteElos;
    private final @Nullable TagValues<Integer> blackElos;
    private Board lastStart = StartPositions.standard();
    private char[] moves = new char[256];

    LineReader(RowLayout table, Matches matches, Decoding decoding) throws IOException {
        this.decoding = decoding;
        this.table = table;
        this.matches = matches;
        batch = matches.batch();
        needsStart = table.needs(Need.MOVES) || table.has(Field.TURN) || table.has(Field.ELO) || table.has(Field.LOSS);
        timesSpent = table.has(Field.SPENT) ? new TimesSpent(batch) : null;
        whiteElos = table.has(Field.ELO) ? TagValues.ratings(matches, "WhiteElo") : null;
        blackElos = table.has(Field.ELO) ? TagValues.ratings(matches, "BlackElo") : null;
    }

    /** Returns null if the game is unreadable. */
    @Nullable
    LineFacts read(int match) throws IOException {
        int game = matches.game(match);
        LineFacts facts = needsStart ? walk(batch.mainLine(game), matches.ply(match)) : new LineFacts(lastStart);
        if (table.needs(Need.CLOCKS) || table.needs(Need.EVALUATIONS)) {
            readNotes(game, facts);
        }
        if (table.needs(Need.ANNOTATIONS) && batch.mayBeAnnotated(game) && batch.visit(game, annotations)) {
            facts.comments = table.has(Field.COMMENT) ? decoded(annotations.comments, match) : List.of();
            facts.glyphs = table.has(Field.GLYPHS) ? decoded(annotations.glyphs, match) : List.of();
        }
        // Asked last, this is already known from whatever was read above.
        if (!batch.isReadable(game)) {
            return null;
        }
        facts.plies = batch.plies(game);
        facts.whiteElo = whiteElos == null ? null : whiteElos.cell(match, Field.ELO.columnName);
        facts.blackElo = blackElos == null ? null : blackElos.cell(match, Field.ELO.columnName);
        return facts;
    }

    private void readNotes(int game, LineFacts facts) throws IOException {
        facts.notes = batch.notes(game);
        matches.diagnostics().noteMisfits("the clocks", table.needs(Need.CLOCKS) ? facts.notes.unreadClocks() : 0);
        matches.diagnostics()
                .noteMisfits("the evaluations", table.needs(Need.EVALUATIONS) ? facts.notes.unreadEvaluations() : 0);
        if (timesSpent != null) {
            facts.spent = timesSpent.of(game);
        }
        if (table.has(Field.LOSS) && facts.notes.evaluations().length > 0) {
            // Nothing is noted after a move that ends the game.
            Board last = batch.mainLine(game).playToEnd();
            if (!generator.generate(last).canMove()) {
                facts.chancesAtEnd = !last.inCheck() ? 50 : last.flip == 0 ? 0 : 100;
            }
        }
    }

    private List<byte @Nullable []> decoded(List<byte @Nullable []> texts, int match) throws IOException {
        var decoded = new ArrayList<byte @Nullable []>(texts.size());
        for (byte[] text : texts) {
            decoded.add(text == null ? null : decoding.toUtf8(text, 0, text.length, matches, match));
        }
        return decoded;
    }

    private LineFacts walk(MainLine line, int matchPly) throws IOException {
        var facts = new LineFacts(startOf(line.board()));
        if (table.needs(Need.MOVES)) {
            int count = 0;
            while (!isPastLastRow(count, matchPly) && line.next()) {
                if (count == moves.length) {
                    moves = Arrays.copyOf(moves, 2 * count);
                }
                moves[count++] = (char) line.move();
            }
            facts.moves = Arrays.copyOf(moves, count);
        }
        return facts;
    }

    private boolean isPastLastRow(int ply, int matchPly) {
        return !table.keeps(ply, matchPly) && ply > 0 && table.keeps(ply - 1, matchPly);
    }

    /** A lasting copy of a start, which is shared with the game before if that has the same. */
    private Board startOf(Board board) {
        if (!board.samePosition(lastStart)
                || board.chess960 != lastStart.chess960
                || board.halfmoves != lastStart.halfmoves
                || board.fullmoves != lastStart.fullmoves) {
            lastStart = board.copy();
        }
        return lastStart;
    }
}
