package io.plykit.benchmarks.index;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Decoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Writes synthetic games, of which no two have the same moves: {@code benchmarks/run index.SyntheticGames REAL.pgn GAMES
 * OUT.pgn [SEED]}. Each follows a real game for a seeded number of plies, and goes on to that game's length by sampling
 * the {@code fast} model. It has the real game's tags, with names, dates and ratings varied in each pass over the file.
 */
public final class SyntheticGames {
    /** A real game: its tags as names and values in turn, and its packed moves. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Original(String[] tags, char[] moves, String result) {}

    /** These describe the real game's end, or would name it a second time. */
    private static final Set<String> DROPPED_TAGS = Set.of("CurrentPosition", "PlyCount", "Link", "GameId");

    private static final String[] NAME_ENDINGS = {"", "son", "ov", "ez", "ini", "berg"};
    private static final int LONGEST_GAME = 600;
    private static final int LINE_WIDTH = 72;

    private final List<Original> originals = new ArrayList<>();
    private final SplittableRandom random;
    private final MoveModel model = Model.pieceThenTarget().newMoves();
    private final Line line = new Line();
    private final byte[] noise = new byte[4 * LONGEST_GAME];
    private final byte[] movetext = new byte[20 * LONGEST_GAME];
    private int length;
    private int lineStart;
    private long movesHash;

    private SyntheticGames(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) throws IOException {
        long seed = args.length > 3 ? Long.parseLong(args[3]) : 1;
        write(Path.of(args[0]), Integer.parseInt(args[1]), Path.of(args[2]), seed);
    }

    static void write(Path real, int games, Path output, long seed) throws IOException {
        var generator = new SyntheticGames(seed);
        generator.readOriginals(real, games);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(output), 1 << 20)) {
            generator.writeGames(games, out);
        }
    }

    private void readOriginals(Path real, int most) throws IOException {
        Map<String, String> shared = new HashMap<>();
        try (var reader = new PgnReader(GameFiles.open(real), ISO_8859_1)) {
            while (originals.size() < most && reader.next()) {
                try {
                    addOriginal(reader.game(), shared);
                } catch (PgnException e) {
                    System.err.println("left out: " + e.getMessage());
                }
            }
        }
    }

    private void addOriginal(PgnGame pgn, Map<String, String> shared) {
        Game game = pgn.game();
        Board board = Bridge.board(game.startPosition());
        if (!StartPositions.isStandard(board)) {
            return;
        }
        List<Move> played = game.moves();
        char[] moves = new char[Math.min(played.size(), LONGEST_GAME / 2)];
        for (int ply = 0; ply < moves.length; ply++) {
            moves[ply] = (char) Bridge.packed(board, played.get(ply));
            board.play(moves[ply]);
        }
        var tags = new ArrayList<String>();
        for (String name : pgn.tagNames()) {
            if (!DROPPED_TAGS.contains(name)) {
                String value = pgn.tag(name).orElseThrow().replace("\\", "\\\\").replace("\"", "\\\"");
                tags.add(name.intern());
                tags.add(shared.computeIfAbsent(value, same -> same));
            }
        }
        originals.add(
                new Original(tags.toArray(String[]::new), moves, game.result().toString()));
    }

    private void writeGames(int games, OutputStream out) throws IOException {
        long[] seen = new long[Integer.highestOneBit(games) << 2];
        int passes = (games + originals.size() - 1) / originals.size();
        var tags = new StringBuilder();
        for (int game = 0; game < games; game++) {
            Original original = originals.get(game % originals.size());
            int plies = original.moves.length;
            play(original, random.nextInt(plies + 1), plies);
            while (!add(seen, movesHash | 1)) {
                plies = Math.min(plies + 2, LONGEST_GAME);
                play(original, random.nextInt(original.moves.length + 1), plies);
            }
            String result = !line.isCheckmate() ? original.result : line.board.flip == 0 ? "0-1" : "1-0";
            tags.setLength(0);
            addTags(original, result, passes - 1 - game / originals.size(), tags);
            out.write(tags.toString().getBytes(ISO_8859_1));
            out.write(movetext, 0, length);
            out.write((result + "\n\n").getBytes(ISO_8859_1));
        }
    }

    /** Adds a hash to an open table, and says whether it was new. */
    private static boolean add(long[] table, long hash) {
        int slot = (int) (hash >>> 32) & (table.length - 1);
        while (table[slot] != 0 && table[slot] != hash) {
            slot = (slot + 1) & (table.length - 1);
        }
        boolean isNew = table[slot] == 0;
        table[slot] = hash;
        return isNew;
    }

    private void play(Original original, int followed, int plies) {
        length = 0;
        lineStart = 0;
        movesHash = 0;
        Board board = StartPositions.standard().copy();
        for (int ply = 0; ply < followed; ply++) {
            beginMove(board, original.moves[ply]);
            board.play(original.moves[ply]);
            endMove(board.inCheck());
        }
        line.start(board);
        line.ply = followed;
        sample(plies);
        if (line.isCheckmate()) {
            movetext[length - 2] = '#';
        }
    }

    /** Decoding random bytes draws each move with the chance that the model gives it. */
    private void sample(int plies) {
        for (int at = 0; at < 2 * (plies - line.ply) + 16; at++) {
            noise[at] = (byte) random.nextInt();
        }
        var decoder = new Decoder(noise);
        while (line.ply < plies && line.legal.canMove()) {
            int move;
            try {
                move = model.code(decoder, line, Moves.NULL);
            } catch (IllegalArgumentException e) {
                // Rounding leaves a few codes that stand for no move.
                sample(plies);
                return;
            }
            if (move != Moves.NULL) {
                beginMove(line.board, move);
                line.play(move);
                endMove(line.legal.checkers != 0);
            }
        }
    }

    private void beginMove(Board before, int move) {
        movesHash = (Long.rotateLeft(movesHash, 29) + move + 1) * 0x9E3779B97F4A7C15L;
        if (length - lineStart > LINE_WIDTH - 8) {
            movetext[length - 1] = '\n';
            lineStart = length;
        }
        if (before.flip == 0) {
            for (int unit = before.fullmoves < 10 ? 1 : before.fullmoves < 100 ? 10 : 100; unit > 0; unit /= 10) {
                movetext[length++] = (byte) ('0' + before.fullmoves / unit % 10);
            }
            movetext[length++] = '.';
            movetext[length++] = ' ';
        }
        length = SanWriter.write(before, move, movetext, length);
    }

    private void endMove(boolean check) {
        if (check) {
            movetext[length++] = '+';
        }
        movetext[length++] = ' ';
    }

    /** The last pass has an age of 0, and keeps the real tags. */
    private static void addTags(Original original, String result, int age, StringBuilder out) {
        for (int i = 0; i < original.tags.length; i += 2) {
            String name = original.tags[i];
            String value = name.equals("Result") ? result : vary(name, original.tags[i + 1], age);
            out.append('[').append(name).append(" \"").append(value).append("\"]\n");
        }
        out.append('\n');
    }

    private static String vary(String tag, String value, int age) {
        if (age == 0 || value.length() < 3) {
            return value;
        }
        return switch (tag) {
            case "White", "Black" -> withEnding(value, NAME_ENDINGS[Math.floorMod(age, NAME_ENDINGS.length)]);
            case "Event" -> value.startsWith("Rated ") ? value : value + " " + age;
            case "Date", "UTCDate", "EventDate", "EndDate" -> withNumberChanged(value, 4, -age);
            case "WhiteElo", "BlackElo" -> withNumberChanged(value, value.length(), age * 7 % 41 - 20);
            default -> value;
        };
    }

    /** Lengthens the name's first word, which is mostly the family name. */
    private static String withEnding(String name, String ending) {
        int end = 0;
        while (end < name.length() && name.charAt(end) != ',' && name.charAt(end) != ' ') {
            end++;
        }
        return name.substring(0, end) + ending + name.substring(end);
    }

    /** Adds to the number in the value's first digits, if it has so many. */
    private static String withNumberChanged(String value, int digits, int change) {
        for (int i = 0; i < digits; i++) {
            if (digits > Math.min(4, value.length()) || value.charAt(i) < '0' || value.charAt(i) > '9') {
                return value;
            }
        }
        return (Integer.parseInt(value, 0, digits, 10) + change) + value.substring(digits);
    }
}
