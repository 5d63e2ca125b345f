package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.batch.ParsedLine;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.moves.MainLineWriter;
import io.plykit.chess.archive.format.indexed.notes.ClockColumn;
import io.plykit.chess.archive.format.indexed.notes.EvaluationColumn;
import io.plykit.chess.archive.format.indexed.notes.StoredNotes;
import io.plykit.chess.archive.format.indexed.tags.TagWriter;
import io.plykit.chess.archive.format.indexed.text.SpelledMoves;
import io.plykit.chess.archive.format.indexed.text.TextBetweenGames;
import io.plykit.chess.archive.format.indexed.text.TextWriter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.Splitter;

/** Takes one block of text apart into its columns. Each game is parsed once. */
final class GroupWriter {
    private final Block block;
    private final byte[] text;
    private final ParsedLine line = new ParsedLine();
    private final SpelledMoves spelled = new SpelledMoves();
    private final TagWriter tags;
    private final MainLineWriter mainLines = new MainLineWriter();
    private final StoredNotes notes = new StoredNotes();
    private final ClockColumn clocks = new ClockColumn();
    private final EvaluationColumn evaluations = new EvaluationColumn();
    private final TextWriter rest = new TextWriter();
    private final TextBetweenGames between = new TextBetweenGames();

    // What the block holds, once it is written.
    final GroupCheck check;
    long plies;
    int unreadable;

    GroupWriter(Block block) {
        this.block = block;
        this.text = block.text.array;
        this.tags = new TagWriter(block.games());
        this.check = new GroupCheck(block);
    }

    /** Returns the block's payload. */
    byte[] write() {
        for (int piece = 0, game = 0; piece < block.pieces(); piece++) {
            Splitter.Kind kind = block.kind(piece);
            if (kind == Splitter.Kind.TEXT) {
                between.add(game, text, block.start(piece), block.end(piece));
            } else {
                addGame(game++, block.start(piece), block.end(piece), kind == Splitter.Kind.OVERSIZED_GAME);
            }
        }
        var columns = new ColumnsWriter();
        mainLines.writeTo(columns);
        clocks.writeTo(columns);
        evaluations.writeTo(columns);
        rest.writeTo(columns);
        between.writeTo(columns);
        tags.writeTo(columns);
        return columns.finish(block.games(), tags.everyTagHasAColumn());
    }

    private void addGame(int game, int from, int to, boolean oversized) {
        notes.clear();
        line.begin(text, from, to, notes);
        GameParser parser = line.parser();
        rest.addTags(text, from, parser, tags.add(game, parser, text));
        mainLines.startGame(parser.tags().startBoard());
        spelled.clear();
        addMoves(parser);
        boolean readable = line.finish() && !oversized;
        if (readable) {
            plies += line.ply();
            spelled.finish(line.board());
            mainLines.finishGame(parser.result(), line.board(), tags.fen(game));
        } else {
            unreadable++;
            spelled.clear();
            mainLines.finishUnreadableGame(parser.result(), oversized);
        }
        long[] gameClocks = readable ? notes.clocks(line.ply()) : new long[0];
        int[] gameEvaluations = readable ? notes.evaluations(line.ply()) : new int[0];
        clocks.add(gameClocks);
        evaluations.add(gameEvaluations);
        rest.addMovetext(text, parser.tags().end(), to, spelled, parser.result(), gameClocks, gameEvaluations);
        check.addGame(game, parser.tags().end(), !readable || mainLines.wasUnusual() || rest.wasUnusual());
    }

    private void addMoves(GameParser parser) {
        boolean inCheck = line.board().inCheck();
        while (line.next()) {
            Board before = parser.boardBefore();
            mainLines.addMove(before, inCheck, line.move());
            inCheck = line.board().inCheck();
            spelled.add(parser.tokenStart(), parser.tokenEnd(), before, line.move(), inCheck);
        }
    }
}
