package io.plykit.chess.archive.format.indexed.moves;

import static java.lang.Long.bitCount;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import java.util.Arrays;

/**
 * Codes one game's moves in whole bytes of their own, by asymmetric numeral systems (rANS), so that {@link MoveDecoder}
 * never divides. Such a code is written backwards, so the runs of slots are gathered first.
 */
final class MoveEncoder {
    /** The most bytes that a move can add: four options of at most ten bits each. */
    private static final int LONGEST_MOVE = 5;

    private final MoveChoices choices = new MoveChoices();
    private int[] runs = new int[1024];
    private int count;
    private byte[] code = new byte[1024];

    void startGame(Board start) {
        choices.startGame(start);
        count = 0;
    }

    /** Passes a move that the opening's node stands for. */
    void pass(Board before, int move) {
        choices.follow(before, move);
    }

    void add(Board before, boolean inCheck, int move) {
        if (count + 4 > runs.length) {
            runs = Arrays.copyOf(runs, 2 * runs.length);
        }
        int context = choices.context(inCheck);
        int choice = choices.choiceOf(before, move);
        long target = 1L << Moves.to(move);
        long targets = choice < MoveChoices.CASTLES_SHORT ? choices.targets(before, choice) : target;
        int run = MoveModel.run(context, choice);
        if (choice == MoveChoices.SPELLED_OUT || MoveModel.count(run) == 0 || (targets & target) == 0) {
            runs[count++] = MoveModel.run(context, MoveChoices.SPELLED_OUT);
            addEven(Moves.from(move), 64);
            addEven(Moves.to(move), 64);
            addEven(Moves.promotion(move), 8);
        } else {
            runs[count++] = run;
            addEven(bitCount(targets & (target - 1)), bitCount(targets));
        }
        choices.follow(before, move);
    }

    private void addEven(int option, int options) {
        runs[count] = MoveModel.EVEN_RUNS[options << 6 | option];
        // The only option has all the slots, and would leave the state as it is.
        count += options > 1 ? 1 : 0;
    }

    /** Adds the game's code to a column. */
    void finishGame(Bytes column) {
        if (code.length < LONGEST_MOVE * count + Long.BYTES) {
            code = new byte[2 * LONGEST_MOVE * count + Long.BYTES];
        }
        int at = code.length;
        long state = 0;
        for (int i = count - 1; i >= 0; i--) {
            int slots = MoveModel.count(runs[i]);
            if (state >>> (63 - MoveModel.SLOT_BITS) >= slots) {
                for (int b = 0; b < Integer.BYTES; b++, state >>>= 8) {
                    code[--at] = (byte) state;
                }
            }
            long quotient = state / slots;
            state = (quotient << MoveModel.SLOT_BITS) + (state - quotient * slots) + MoveModel.first(runs[i]);
        }
        for (; state != 0; state >>>= 8) {
            code[--at] = (byte) state;
        }
        column.add(code, at, code.length);
    }
}
