package io.plykit.chess.archive.batch;

import io.plykit.chess.Result;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.pgn.comments.MoveNotesBuilder;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.PlainGame;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.visitor.GameBuilder;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.TextVisit;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games in a block of text: a part of a PGN file, or a decoded block of an archive. It parses them on demand. */
public final class TextBatch implements Batch {
    private static final int UNREADABLE = -1;
    private static final int NO_GAME = -1;

    private final Block block;
    private final byte[] text;
    private final long gamesBefore;
    private final long linesBefore;

    /** The piece of each game, and then the number of pieces. */
    private final int[] pieces;

    private final Map<String, TagColumn> columns = new HashMap<>();
    private @Nullable TextTags tags;

    /** Each game's result and length, once it has been read to its end. Until then its result is null. */
    private final @Nullable Result[] results;

    private final int[] plies;

    /** The cursor that callers walk, and the one that reads for all else, so that it leaves theirs where it is. */
    private final ParsedLine walked = new ParsedLine();

    private final ParsedLine reader = new ParsedLine();
    private final PlainGame plain = new PlainGame();
    private final TextVisit visits = new TextVisit();
    private int walkedGame = NO_GAME;
    private final MoveNotesBuilder notesBuilder = new MoveNotesBuilder();
    private MoveNotes notes = MoveNotes.NONE;
    private int gameOfNotes = NO_GAME;

    public TextBatch(Block block, long gamesBefore, long linesBefore) {
        this.block = block;
        this.text = block.text.array;
        this.gamesBefore = gamesBefore;
        this.linesBefore = linesBefore;
        pieces = piecesOfGames(block);
        results = new Result[block.games()];
        plies = new int[block.games()];
    }

    /** A batch of one game's text. */
    public static TextBatch ofGame(byte[] text) {
        var block = new Block(text.length, text.length);
        block.add(text, 0, text.length, Splitter.Kind.GAME);
        return new TextBatch(block, 0, 0);
    }

    private static int[] piecesOfGames(Block block) {
        int[] pieces = new int[block.games() + 1];
        for (int piece = 0, game = 0; piece < block.pieces(); piece++) {
            if (block.kind(piece) != Splitter.Kind.TEXT) {
                pieces[game++] = piece;
            }
        }
        pieces[block.games()] = block.pieces();
        return pieces;
    }

    @Override
    public int size() {
        return results.length;
    }

    @Override
    public long gamesBefore() {
        return gamesBefore;
    }

    @Override
    public long heapBytes() {
        return 2L * text.length;
    }

    @Override
    public boolean storesReadability() {
        return false;
    }

    @Override
    public TagColumn tag(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        TagColumn column = columns.get(key);
        if (column == null) {
            column = tags().column(name);
            columns.put(key, column);
        }
        return column;
    }

    private TextTags tags() {
        if (tags == null) {
            tags = new TextTags(text, size());
            for (int game = 0; game < size(); game++) {
                if (plain.readTags(text, block.start(pieces[game]), block.end(pieces[game]))) {
                    tags.add(plain);
                } else {
                    tags.add(begin(reader, game, null).parser());
                }
            }
        }
        return tags;
    }

    private ParsedLine begin(ParsedLine line, int game, ParsedLine.@Nullable Comments comments) {
        line.begin(text, block.start(pieces[game]), block.end(pieces[game]), comments);
        return line;
    }

    @Override
    public boolean isReadable(int game) {
        return plies(game) != UNREADABLE;
    }

    @Override
    public int plies(int game) {
        if (results[game] == null && game == walkedGame) {
            finish(walked, game);
        } else if (results[game] == null) {
            finish(begin(reader, game, null), game);
        }
        return plies[game];
    }

    @Override
    public Result result(int game) {
        Result known = results[game];
        if (known != null) {
            return known;
        }
        Result written = plain.result(text, block.start(pieces[game]), block.end(pieces[game]), block.text.length);
        if (written != Result.UNKNOWN) {
            return written;
        }
        return begin(reader, game, null).parser().resultWithoutMoves();
    }

    private void finish(ParsedLine line, int game) {
        plies[game] = line.finish() && !isOversized(game) ? line.ply() : UNREADABLE;
        results[game] = line.parser().result();
    }

    private boolean isOversized(int game) {
        return block.kind(pieces[game]) == Splitter.Kind.OVERSIZED_GAME;
    }

    @Override
    public boolean isKnownUnreadable(int game) {
        return isOversized(game)
                || plies[game] == UNREADABLE
                || (game == walkedGame && walked.parser().fault() != null);
    }

    @Override
    public MainLine mainLine(int game) {
        walkedGame = game;
        return begin(walked, game, null);
    }

    @Override
    public long[] clocks(int game) {
        return notes(game).clocks();
    }

    @Override
    public int[] evaluations(int game) {
        return notes(game).evaluations();
    }

    @Override
    public MoveNotes notes(int game) {
        if (gameOfNotes != game) {
            finish(beginNotes(game), game);
            notes = plies[game] == UNREADABLE ? MoveNotes.NONE : notesBuilder.build(plies[game]);
            gameOfNotes = game;
        }
        return notes;
    }

    private ParsedLine beginNotes(int game) {
        begin(reader, game, notesBuilder::add);
        notesBuilder.begin(reader.board().flip == 0);
        return reader;
    }

    @Override
    public long firstClock(int game) {
        beginNotes(game);
        // A ply's comments have been read once the next move has.
        for (boolean hasMoved = true; hasMoved && reader.ply() <= FIRST_CLOCK_PLIES; ) {
            hasMoved = notesBuilder.firstClock() == CommentCommands.NO_CLOCK && reader.next();
        }
        return notesBuilder.firstClock();
    }

    @Override
    public byte[] text(int game) {
        return textOf(pieces[game], pieces[game] + 1);
    }

    @Override
    public byte[] textAfter(int game) {
        return textOf(pieces[game] + 1, pieces[game + 1]);
    }

    @Override
    public byte[] textBefore() {
        return textOf(0, pieces[0]);
    }

    private byte[] textOf(int firstPiece, int endPiece) {
        return Arrays.copyOfRange(text, block.start(firstPiece), block.start(endPiece));
    }

    @Override
    public boolean visit(int game, GameVisitor visitor) {
        return !isOversized(game) && visits.visit(text, block.start(pieces[game]), block.end(pieces[game]), visitor);
    }

    @Override
    public boolean mayBeAnnotated(int game) {
        return visits.parser().mayBeAnnotated(text, block.start(pieces[game]), block.end(pieces[game]));
    }

    @Override
    public PgnGame game(int game, Charset charset) throws PgnException {
        GameBuilder builder = GameBuilder.of(charset);
        if (visit(game, builder)) {
            return builder.game();
        }
        long number = gamesBefore + game + 1;
        long line = linesBefore + LineEnds.count(text, 0, block.start(pieces[game])) + 1;
        throw isOversized(game) ? new PgnException(number, line, TextVisit.TOO_LONG) : visits.fault(number, line, -1);
    }
}
