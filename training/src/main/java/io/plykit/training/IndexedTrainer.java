package io.plykit.training;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.batch.ParsedLine;
import io.plykit.chess.archive.format.indexed.moves.MoveChoices;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.training.games.TrainingGames;
import io.plykit.training.tables.OpeningTreeBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the model of the indexed level, by counting: {@code IndexedTrainer GAMES_FOLDER MODEL_FILE}. */
public final class IndexedTrainer {
    /** A choice that would get less than this part of a slot gets none, and its moves are spelled out. */
    private static final double LEAST_SHARE = 0.06;

    private IndexedTrainer() {}

    public static void main(String[] args) throws IOException {
        List<char[]> games = mainLines(Path.of(args[0]));
        var tree = new OpeningTreeBuilder(games);
        long[][] counts = new long[MoveChoices.CONTEXTS][MoveChoices.COUNT];
        var choices = new MoveChoices();
        for (char[] moves : games) {
            Board board = StartPositions.standard().copy();
            choices.startGame(board);
            for (int ply = 0, known = tree.pliesKnown(moves); ply < moves.length; ply++) {
                counts[choices.context(board.inCheck())][choices.choiceOf(board, moves[ply])] += ply < known ? 0 : 1;
                choices.follow(board, moves[ply]);
                board.play(moves[ply]);
            }
        }
        var odds = ByteBuffer.allocate(Character.BYTES * MoveChoices.CONTEXTS * MoveChoices.COUNT);
        for (long[] inContext : counts) {
            Arrays.stream(slots(inContext)).forEach(slots -> odds.putChar((char) slots));
        }
        ModelFile.write(Path.of(args[1]), List.of(tree.depths(), tree.moves(), odds.array()));
    }

    /** The packed moves of every readable game that begins as usual. */
    private static List<char[]> mainLines(Path folder) throws IOException {
        var games = new ArrayList<char[]>();
        var line = new ParsedLine();
        for (Path file : TrainingGames.files(folder)) {
            try (InputStream pgn = GameFiles.open(file)) {
                for (var splitter = new Splitter(pgn); splitter.next(); ) {
                    line.begin(splitter.buffer(), splitter.start(), splitter.end(), null);
                    boolean usual = line.board().samePosition(StartPositions.standard());
                    var moves = new StringBuilder();
                    while (line.next()) {
                        moves.append((char) line.move());
                    }
                    if (splitter.kind() == Splitter.Kind.GAME && usual && line.finish()) {
                        games.add(moves.toString().toCharArray());
                    }
                }
            }
        }
        return games;
    }

    /** Shares out the slots, each to the choice on which it saves the most bits. Every choice starts as half seen. */
    private static int[] slots(long[] counts) {
        double total = (double) Arrays.stream(counts).sum() + counts.length / 2.0;
        int[] slots = new int[counts.length];
        for (int choice = 0; choice < slots.length; choice++) {
            boolean worthOne = (counts[choice] + 0.5) / total * MoveModel.SLOTS >= LEAST_SHARE;
            slots[choice] = worthOne || choice == MoveChoices.SPELLED_OUT ? 1 : 0;
        }
        for (int left = MoveModel.SLOTS - Arrays.stream(slots).sum(); left > 0; left--) {
            int best = MoveChoices.SPELLED_OUT;
            for (int choice = 0; choice < slots.length; choice++) {
                boolean savesMore =
                        (counts[choice] + 0.5) / (slots[choice] + 0.5) > (counts[best] + 0.5) / (slots[best] + 0.5);
                best = slots[choice] > 0 && savesMore ? choice : best;
            }
            slots[best]++;
        }
        return slots;
    }
}
