package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Color;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;

/** Legal games in odd layouts, with tags and comments of every form that the models know, and of some they do not. */
public final class RandomPgn {
    private static final String[] TAGS = ("Event Site Date Round White Black Result WhiteElo BlackElo WhiteRatingDiff"
                    + " BlackRatingDiff WhiteFideId ECO Opening ECOUrl TimeControl Termination UTCTime EndTime PlyCount"
                    + " CurrentPosition EventDate X_1")
            .split(" ");
    private static final String[] VALUES = ("|?|#|+#|-#|0#|-0|#.#|#+#|20#.0#.1#|1#:2#:5#|23:59:59|Ann|Ann won|Bo \"B\""
                    + "|Žiga|1-0|https://x.org/aB#cd#ef|https://x.org/zzzz#yy#|999999999999999#|\\")
            .split("\\|", -1);
    private static final String[] COMMENTS = ("|[%clk 0:0#:1#]| [%clk 00:59:0#.#0] |[%clk #:00:00.00#] [%clk 0:00:01]"
                    + "|[%eval -#.#] [%clk 99999:00:00]|[%eval #-#]|[%eval -0.00,0#]|+#.##/# #s|[%clk 1:2]|a { b"
                    + "|d=#, n=999999999999###, pv=@ @, pd=Qh#, w=#.####, a=#, b=#, c=#, e=-#|(&) #|(~) #|Good\n\nmove @.|\1\0")
            .split("\\|", -1);

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private String lineEnd;

    public RandomPgn(long seed) {
        random = new Random(seed);
    }

    public byte[] games(int count) {
        text.setLength(0);
        for (int i = 0; i < count; i++) {
            game();
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Overwrites, drops and repeats some bytes, and may cut the end off. */
    public byte[] mutate(byte[] bytes) {
        var mutated = new ByteArrayOutputStream();
        int end = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
        for (int i = 0; i < end; i++) {
            switch (random.nextInt(500)) {
                case 0 -> mutated.write(random.nextInt(256));
                case 1 -> mutated.write("{}()[]\";%\n\r .*-0".charAt(random.nextInt(16)));
                case 2 -> i += random.nextInt(20);
                case 3 -> mutated.write(bytes, random.nextInt(i + 1), Math.min(30, bytes.length - i));
                default -> mutated.write(bytes[i]);
            }
        }
        return mutated.toByteArray();
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String withDigits(String pattern) {
        var filled = new StringBuilder(pattern);
        for (int i = filled.indexOf("#"); i >= 0; i = filled.indexOf("#")) {
            filled.setCharAt(i, (char) ('0' + random.nextInt(10)));
        }
        return filled.toString();
    }

    private void game() {
        lineEnd = any("\n", "\n", "\r\n", "\r", " \n");
        Position start = random.nextInt(5) == 0 ? Position.chess960(random.nextInt(960)) : Position.start();
        text.append(any("", "", "", "\uFEFF", "{ before }" + lineEnd)).append("[Event \"x\"]" + lineEnd);
        for (int i = random.nextInt(12); i > 0; i--) {
            String tag = TAGS[1 + random.nextInt(TAGS.length - 1)];
            text.append(
                    any("[", "[", "[ ") + tag + " \"" + withDigits(any(VALUES)) + "\"]" + any(lineEnd, lineEnd, " "));
        }
        if (start.isChess960()) {
            text.append("[Variant \"Chess960\"]" + lineEnd + "[FEN \"" + start.fen() + "\"]" + lineEnd);
        }
        text.append(any(lineEnd, ""));
        line(start, random.nextInt(120), 0);
        text.append(any("1-0", "0-1", "1/2-1/2", "*", "½-½") + any(lineEnd, lineEnd + lineEnd));
    }

    private void line(Position start, int plies, int depth) {
        Position position = start;
        for (int ply = 0; ply < plies && position.perft(1) > 0; ply++) {
            List<Move> legal = position.legalMoves();
            boolean passes = random.nextInt(200) == 0 && !position.isCheck();
            Move move = passes ? Move.NULL : legal.get(random.nextInt(legal.size()));
            if (position.turn() == Color.WHITE || random.nextInt(5) == 0) {
                word(position.moveNumber() + random.nextInt(50) / 49 + any(".", ".", "...", ""));
            }
            String san = position.san(move);
            word(any(
                    san,
                    san,
                    san,
                    san,
                    position.uci(move),
                    san.replace('O', '0').replace("x", ""),
                    san + "!?"));
            Position after = position.play(move);
            if (random.nextInt(4) == 0) {
                String reply =
                        after.perft(1) == 0 ? "" : after.san(after.legalMoves().get(0));
                String comment = any(COMMENTS).replace("&", move.toString()).replace("~", reply);
                word("{" + withDigits(comment).replace("@ @", san + " " + reply).replace("@", san) + "}");
            } else if (random.nextInt(30) == 0) {
                word(any("$1", "$255", "+-", "e.p.", "; note \n"));
            } else if (depth < 3 && random.nextInt(25) == 0) {
                text.append('(');
                line(position, random.nextInt(6), depth + 1);
                word(any(")", ")", "Kz9 )"));
            }
            position = after;
        }
    }

    private void word(String word) {
        text.append(word).append(random.nextInt(8) == 0 ? any(lineEnd, lineEnd, "  ", "\t", "\n") : " ");
    }
}
