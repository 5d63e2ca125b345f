package io.plykit.tictactoe.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The right answers, from no SQL: the digest of the endgames, and plain minimax on strings. */
final class Expected {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    /** Every board that can arise, with its verdict. */
    static final SortedMap<String, String> VERDICTS = new TreeMap<>();

    static {
        solve("---------", 'X');
    }

    private Expected() {}

    /** The rows are written as {@code MOVES,BOARD,WINNER}, in any order. */
    static void assertAllEndgames(List<String> rows) throws NoSuchAlgorithmException {
        assertThat(rows.size()).isEqualTo(255_168);
        String sorted = rows.stream().sorted().collect(Collectors.joining("\n", "", "\n"));
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(sorted.getBytes(UTF_8))))
                .isEqualTo("5135a89d3591fa92e9c508a709a778263a6945726fe6952cacd8c624e7954121");
    }

    /** A seeded sample, with a board for each pair of a verdict and a number of marks. {@code -Dplykit.verdicts=all} makes it every board. */
    static List<String> sampleOfBoards() {
        var boards = new ArrayList<>(VERDICTS.keySet());
        if ("all".equals(System.getProperty("plykit.verdicts"))) {
            return boards;
        }
        Collections.shuffle(boards, new Random(4));
        var kinds = new HashMap<String, String>();
        boards.forEach(
                board -> kinds.put(VERDICTS.get(board) + board.replace("-", "").length(), board));
        return Stream.concat(kinds.values().stream(), boards.stream().limit(20)).toList();
    }

    private static String solve(String board, char mover) {
        if (!VERDICTS.containsKey(board)) {
            VERDICTS.put(board, search(board, mover));
        }
        return VERDICTS.get(board);
    }

    private static String search(String board, char mover) {
        char other = mover == 'X' ? 'O' : 'X';
        for (int[] line : LINES) {
            if (board.charAt(line[0]) == other && board.charAt(line[1]) == other && board.charAt(line[2]) == other) {
                return other + "0";
            }
        }
        var replies = new ArrayList<String>();
        for (int cell = board.indexOf('-'); cell >= 0; cell = board.indexOf('-', cell + 1)) {
            replies.add(solve(board.substring(0, cell) + mover + board.substring(cell + 1), other));
        }
        replies.sort(null);
        for (String reply : replies) {
            if (reply.charAt(0) == mover) {
                return "" + mover + (reply.charAt(1) - '0' + 1);
            }
        }
        return replies.isEmpty() || replies.contains("D") ? "D" : replies.get(replies.size() - 1);
    }
}
