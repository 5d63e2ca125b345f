package io.plykit.chess.archive.format.indexed.moves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.StartPositions;
import org.jspecify.annotations.Nullable;

/** Writes the columns that {@link StoredLines} reads: each game's facts, start, opening, material and moves. */
public final class MainLineWriter {
    /** A shorter game, such as a puzzle, is as quick to play as to skip, so its material is not worth storing. */
    private static final int FEWEST_PLIES_TO_SKIP = 12;

    private static final int MOST_USUAL_PLIES = 256;
    private static final int MOST_USUAL_PROMOTIONS = 2;

    private final StreamWriter facts = new StreamWriter();
    private final StreamWriter plies = new StreamWriter();
    private final StreamWriter starts = new StreamWriter();
    private final StreamWriter highNodes = new StreamWriter();
    private final StreamWriter lowNodes = new StreamWriter();
    private final StreamWriter whitePieces = new StreamWriter();
    private final StreamWriter blackPieces = new StreamWriter();
    private final StreamWriter pawns = new StreamWriter();
    private final StreamWriter codeSizes = new StreamWriter();
    private final StreamWriter codes = new StreamWriter();
    private final MoveEncoder encoder = new MoveEncoder();
    private final FewestPieces fewest = new FewestPieces();
    private final Board start = new Board();
    private boolean usualStart;
    private boolean inOpening;
    private int node;
    private int ply;
    private int promotions;
    private boolean hasRareMove;

    public void startGame(Board board) {
        start.set(board);
        usualStart = board.samePosition(StartPositions.standard())
                && board.halfmoves == 0
                && board.fullmoves == 1
                && !board.chess960;
        inOpening = usualStart;
        node = OpeningTree.ROOT;
        ply = 0;
        promotions = 0;
        hasRareMove = false;
        encoder.startGame(board);
        fewest.startGame();
    }

    /** Whether the last game has a start position, a null move, an underpromotion, or very many promotions or plies. */
    public boolean wasUnusual() {
        return !usualStart || hasRareMove || promotions > MOST_USUAL_PROMOTIONS || ply > MOST_USUAL_PLIES;
    }

    public void addMove(Board before, boolean inCheck, int move) {
        ply++;
        if (Moves.promotion(move) != 0 || move == Moves.NULL) {
            promotions++;
            hasRareMove |= Moves.promotion(move) != Board.QUEEN;
        }
        fewest.follow(before, move);
        int child = inOpening ? MoveModel.OPENINGS.child(node, move) : OpeningTree.ROOT;
        inOpening = child != OpeningTree.ROOT;
        if (inOpening) {
            node = child;
            encoder.pass(before, move);
        } else {
            encoder.add(before, inCheck, move);
        }
    }

    /** Ends a readable game, whose last position is this. */
    public void finishGame(Result result, Board last, @Nullable String fenTag) {
        if (ply < FEWEST_PLIES_TO_SKIP) {
            fewest.forget();
        } else {
            fewest.count(last);
        }
        int startFacts = usualStart ? 0 : addStart(fenTag) | (start.chess960 ? GameFacts.CHESS960 : 0);
        addRow(GameFacts.RESULTS.indexOf(result) | startFacts);
    }

    /** Ends a game whose moves cannot be known. It is stored with none. */
    public void finishUnreadableGame(Result result, boolean oversized) {
        startGame(StartPositions.standard());
        fewest.forget();
        addRow(GameFacts.RESULTS.indexOf(result) | GameFacts.UNREADABLE | (oversized ? GameFacts.OVERSIZED : 0));
    }

    private int addStart(@Nullable String fenTag) {
        if (fenTag != null && isStart(fenTag)) {
            return GameFacts.START_IN_TAG;
        }
        starts.addString(Fen.sixFields(start).getBytes(ISO_8859_1));
        return GameFacts.START_LISTED;
    }

    private boolean isStart(String fen) {
        try {
            Board board = Fen.parse(fen, start.chess960);
            return board.samePosition(start)
                    && board.halfmoves == start.halfmoves
                    && board.fullmoves == start.fullmoves;
        } catch (IllegalArgumentException e) {
            // The PGN reader forgives more than this format may.
            return false;
        }
    }

    private void addRow(int gameFacts) {
        facts.addByte(gameFacts);
        plies.addNumber(ply);
        highNodes.addByte(node >> 8);
        lowNodes.addByte(node);
        whitePieces.addByte(fewest.pieces(PositionPattern.WHITE));
        blackPieces.addByte(fewest.pieces(PositionPattern.WHITE) ^ fewest.pieces(PositionPattern.BLACK));
        pawns.addByte(fewest.pawns());
        int before = codes.bytes.length;
        encoder.finishGame(codes.bytes);
        codeSizes.addSigned(
                codes.bytes.length - before - GameFacts.usualCodeSize(ply - MoveModel.OPENINGS.depth(node)));
    }

    public void writeTo(ColumnsWriter columns) {
        columns.add(Column.GAMES, facts.asSymbols(), plies.asSymbols());
        columns.add(Column.STARTS, starts.asText());
        columns.add(Column.OPENINGS, highNodes.asSymbols(), lowNodes.asSymbols());
        columns.add(Column.MATERIAL, whitePieces.asSymbols(), blackPieces.asSymbols(), pawns.asSymbols());
        columns.add(Column.MOVES, codeSizes.asSymbols(), codes.asItIs());
    }
}
