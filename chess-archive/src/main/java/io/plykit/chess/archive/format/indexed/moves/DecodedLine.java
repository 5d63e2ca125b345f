package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A cursor on a stored main line. Within the opening's node it needs no board, and sets one up only when it is asked
 * to. So a search that the opening or the material settles plays no move.
 */
public final class DecodedLine implements MainLine {
    private static final OpeningTree OPENINGS = MoveModel.OPENINGS;
    private static final Board USUAL_START = StartPositions.standard();

    /** So many games are quicker to play through than the tree of openings is to judge, and their material to read. */
    private static final int FEW_GAMES = 16;

    private final CodedLines lines;
    private final MoveDecoder decoder = new MoveDecoder();
    private final Board board = new Board();
    private final int[] opening = new int[OpeningTree.DEEPEST];
    private @Nullable PositionGoal judgedGoal;
    private byte[] verdicts = {};
    private long searches;
    private int game;
    private int node;
    private int plies;
    private int openingPlies;
    private int ply;
    private int move;
    private boolean hasBoard;

    public DecodedLine(CodedLines lines) {
        this.lines = lines;
    }

    /** Moves the cursor to the start of a game. */
    public DecodedLine open(int number) throws IOException {
        game = number;
        plies = lines.plies(number);
        node = lines.node(number);
        openingPlies = OPENINGS.depth(node);
        ply = 0;
        hasBoard = !lines.hasUsualStart(number);
        if (hasBoard) {
            board.set(lines.start(number));
            decoder.startGame(board);
        }
        return this;
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public int move() {
        return move;
    }

    @Override
    public Board board() {
        if (!hasBoard) {
            setUpBoard();
        }
        return board;
    }

    private void setUpBoard() {
        hasBoard = true;
        board.set(USUAL_START);
        decoder.startGame(board);
        OPENINGS.moves(node, opening);
        for (int played = 0; played < ply; played++) {
            decoder.pass(board, opening[played]);
            board.play(opening[played]);
        }
    }

    @Override
    public boolean next() throws IOException {
        if (ply < openingPlies && !hasBoard) {
            move = OPENINGS.move(node, ply++);
        } else if (ply < plies) {
            playNext();
        } else {
            return false;
        }
        return true;
    }

    private void playNext() throws IOException {
        Board position = board();
        if (ply < openingPlies) {
            move = opening[ply];
            decoder.pass(position, move);
        } else {
            if (ply == openingPlies) {
                lines.startCode(game, decoder);
            }
            move = decoder.decode(position, position.inCheck());
        }
        if (move == MoveDecoder.IMPOSSIBLE) {
            throw lines.impossibleMove();
        }
        position.play(move);
        ply++;
    }

    @Override
    public boolean advanceTo(PositionGoal goal) throws IOException {
        if (++searches <= FEW_GAMES) {
            return playTo(goal, PositionGoal.BOTH_MAY_PROMOTE);
        } else if (ply == 0 && !hasBoard) {
            if (goal != judgedGoal) {
                verdicts = OPENINGS.verdicts(goal);
                judgedGoal = goal;
            }
            int verdict = verdicts[node];
            if (verdict == OpeningTree.OUT_OF_REACH) {
                return false;
            } else if (verdict != OpeningTree.UNDECIDED) {
                ply = verdict;
                return true;
            }
            ply = openingPlies;
        }
        return lines.mayHaveMaterial(game, goal) && playTo(goal, lines.promotingColors(game));
    }

    private boolean playTo(PositionGoal goal, int promotingColors) throws IOException {
        Board position = board();
        while (!goal.holds(position)) {
            if (ply == plies || (position.halfmoves == 0 && !goal.isInReach(position, promotingColors))) {
                return false;
            }
            playNext();
        }
        return true;
    }
}
