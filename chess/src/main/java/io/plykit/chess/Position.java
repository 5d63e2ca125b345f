package io.plykit.chess;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.MoveParser;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.Perft;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.bitboard.StartPositions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position: what the six fields of a FEN say. A {@link Game} adds the history that repetition needs.
 *
 * <pre>{@code
 * Position position = Position.start().play("e4").play("c7c5");
 * position.san(position.parseMove("g1f3"));   // "Nf3"
 * }</pre>
 */
public final class Position {
    private static final int DEEPEST_PERFT = 64;
    private static final Position START = new Position(StartPositions.standard());

    static {
        Bridge.install(new Bridge.Access() {
            @Override
            public Board board(Position position) {
                return position.board;
            }

            @Override
            public Position position(Board board) {
                return new Position(board);
            }

            @Override
            public int packed(Move move) {
                return move.packed;
            }

            @Override
            public Move move(int packed) {
                return new Move(packed);
            }

            @Override
            public Game extend(Game game, Move move, @Nullable Duration clock, Position after) {
                return game.extendUnchecked(move, clock, after);
            }
        });
    }

    private final Board board;

    private Position(Board board) {
        this.board = board;
    }

    /** Returns the start of an ordinary game. */
    public static Position start() {
        return START;
    }

    /**
     * Returns the start of a Chess960 game. Number 518 has the ordinary back rank.
     *
     * @throws IllegalArgumentException if the number is not from 0 to 959
     */
    public static Position chess960(int number) {
        if (number < 0 || number >= 960) {
            throw new IllegalArgumentException("Chess960 positions are numbered from 0 to 959, not " + number);
        }
        return new Position(StartPositions.chess960(number));
    }

    /**
     * Reads a FEN of four or six fields, with castling in either Chess960 style. Rights to castle or to capture en
     * passant that the board does not bear out are dropped. Composed positions may have any number of pieces.
     *
     * @throws IllegalArgumentException if the text is no FEN, a side has not exactly one king, a pawn is on a back
     *     rank, or the side that is not to move is in check
     */
    public static Position fromFen(String fen) {
        return new Position(Fen.parse(fen, false));
    }

    /** Reads a FEN like {@link #fromFen}, as a position of Chess960 even if its castling rights look ordinary. */
    public static Position fromChess960Fen(String fen) {
        return new Position(Fen.parse(fen, true));
    }

    /** Returns the six fields, with castling as X-FEN, and an en passant square only if that capture is legal. */
    public String fen() {
        return Fen.sixFields(board);
    }

    /** Returns the first four fields of the {@link #fen}, which leave out the counters. */
    public String epd() {
        return Fen.fourFields(board);
    }

    /** Returns whether this position belongs to Chess960, which decides how {@link #uci} spells castling. */
    public boolean isChess960() {
        return board.chess960;
    }

    /** Returns the side to move. */
    public Color turn() {
        return board.flip == 0 ? Color.WHITE : Color.BLACK;
    }

    /** Returns the piece on a square, if any. */
    public Optional<Piece> pieceAt(Square square) {
        int seen = square.ordinal() ^ board.flip;
        if ((board.occupied() >>> seen & 1) == 0) {
            return Optional.empty();
        }
        Color color = (board.ours >>> seen & 1) != 0 ? turn() : turn().opposite();
        return Optional.of(new Piece(color, Role.values()[board.roleAt(seen)]));
    }

    /** Returns the plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return board.halfmoves;
    }

    /** Returns the number of the move to be played, which goes up after Black's. */
    public int moveNumber() {
        return board.fullmoves;
    }

    /** Returns the legal moves, in no promised order. The null move is not among them. */
    public List<Move> legalMoves() {
        return Arrays.stream(new MoveGenerator().generate(board).list())
                .mapToObj(move -> new Move(Moves.flipped(move, board.flip)))
                .toList();
    }

    /** Returns whether {@link #play} accepts a move: one of the legal moves, or the null move when not in check. */
    public boolean isLegal(Move move) {
        return board.isLegal(packed(move));
    }

    /** Returns whether the side to move is in check. */
    public boolean isCheck() {
        return board.inCheck();
    }

    /** Returns whether the side to move is in check and has no move. */
    public boolean isCheckmate() {
        return isCheck() && perft(1) == 0;
    }

    /** Returns whether the side to move has no move, but is not in check. */
    public boolean isStalemate() {
        return !isCheck() && perft(1) == 0;
    }

    /** Returns whether, besides the kings, there is at most one knight or only bishops on one colour. */
    public boolean isInsufficientMaterial() {
        return board.insufficientMaterial();
    }

    /**
     * Reads a move in SAN, long algebraic notation or UCI: {@code Nf3}, {@code Ng1-f3}, {@code g1f3}, {@code 0-0},
     * {@code e8Q}, with figurines too. {@code --}, {@code <>}, {@code Z0} and {@code 0000} are the null move.
     *
     * @throws MoveException if the text is invalid, illegal or ambiguous
     */
    public Move parseMove(String text) {
        byte[] bytes = text.strip().getBytes(UTF_8);
        int end = bytes.length;
        while (end > 0 && (bytes[end - 1] == '!' || bytes[end - 1] == '?')) {
            end--;
        }
        int move = MoveParser.parse(board, bytes, 0, end);
        if (move >= 0) {
            return new Move(Moves.flipped(move, board.flip));
        }
        MoveException.Reason reason = switch (move) {
            case MoveParser.ILLEGAL -> MoveException.Reason.ILLEGAL;
            case MoveParser.AMBIGUOUS -> MoveException.Reason.AMBIGUOUS;
            default -> MoveException.Reason.INVALID;
        };
        throw new MoveException(reason, MoveParser.describe(move, bytes, 0, bytes.length));
    }

    /**
     * Returns the position after a move.
     *
     * @throws MoveException if the move is illegal
     */
    public Position play(Move move) {
        Board next = board.copy();
        next.play(legal(move));
        return new Position(next);
    }

    /** Returns the position after a move that {@link #parseMove} reads. */
    public Position play(String move) {
        return play(parseMove(move));
    }

    /**
     * Spells a move in standard algebraic notation, with {@code +} or {@code #}. The null move is {@code --}.
     *
     * @throws MoveException if the move is illegal
     */
    public String san(Move move) {
        return SanWriter.spell(board, legal(move));
    }

    /**
     * Spells a move in UCI. Castling is {@code e1g1}, or king to rook in Chess960. The null move is {@code 0000}.
     *
     * @throws MoveException if the move is illegal
     */
    public String uci(Move move) {
        if (board.isCastling(legal(move)) && !board.chess960) {
            return move.from().toString()
                    + Square.of(
                            move.to().file() > move.from().file() ? 6 : 2,
                            move.to().rank());
        }
        return canonical(move).toString();
    }

    /**
     * Counts the lines of legal play that are this many plies long.
     *
     * @throws IllegalArgumentException if the depth is not from 0 to 64
     */
    public long perft(int depth) {
        if (depth < 0 || depth > DEEPEST_PERFT) {
            throw new IllegalArgumentException("the depth must be from 0 to " + DEEPEST_PERFT);
        }
        return Perft.count(board, depth);
    }

    boolean repeats(Position other) {
        return board.samePosition(other.board);
    }

    private int legal(Move move) {
        if (!isLegal(move)) {
            throw new MoveException(MoveException.Reason.ILLEGAL, "illegal move " + move);
        }
        return packed(move);
    }

    private int packed(Move move) {
        return MoveParser.withCastling(board, Moves.flipped(move.packed, board.flip));
    }

    /** The move as {@link #legalMoves} has it, which differs only in how it castles. */
    Move canonical(Move move) {
        int canonical = Moves.flipped(packed(move), board.flip);
        return canonical == move.packed ? move : new Move(canonical);
    }

    /** Positions are equal when their {@link #fen}s are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && repeats(position)
                && halfmoveClock() == position.halfmoveClock()
                && moveNumber() == position.moveNumber();
    }

    @Override
    public int hashCode() {
        return (int) board.hash() + 31 * moveNumber() + halfmoveClock();
    }

    /** Returns the {@link #fen}. */
    @Override
    public String toString() {
        return fen();
    }
}
