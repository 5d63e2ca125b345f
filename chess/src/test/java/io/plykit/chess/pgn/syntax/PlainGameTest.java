package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the shortcut answers is what the lexer's way does, on plain games and on seeded slips in them. */
class PlainGameTest {
    private static final String GAME = """
            [Event "Zürich"]
            [WhiteRatingDiff "+1"]
            [Site ""]

            1. e4 { [%clk 0:01:00] 1-0 } 1... e5 2.Nf3+! $1 O-O-O (2... d6 {two
            lines | 0-1} (a6))
            13. e8=Q#
            """;
    private static final String NEXT = "[Event \"next\"]\n[Site \"a place with a long name\"]\n\n1. d4 *\n";
    private static final String[] RESULTS = {"1-0", "0-1", "1/2-1/2", "*"};
    private static final String[] SLIPS =
            ("\n|\n\n|\r|\r\n| |\t|\u007F|\u00A0|\uFEFF|1|0|1.|\n1. e4 |\n1|-|-O|/|:|*|1-0 |0-0|\u00BD|(|)|{|}"
                            + "|;|%|\n%|[|]|\"|\"]|\\|_|<>|,|N |[Event \"e\"]\n|[EVENT \"e\"]\n[Site \"s\"]\n|[Site \"s\"]")
                    .split("\\|");

    /** Returns whether the shortcut found the end. */
    private static boolean compare(String pgn) {
        byte[] text = pgn.getBytes(UTF_8);
        var boundaries = new Boundaries();
        int end = boundaries.find(text, 0, text.length, text.length);
        var plain = new PlainGame();
        if (plain.readTags(text, 0, end)) {
            var parser = new GameParser();
            parser.begin(text, 0, end);
            assertThat(plain.tagCount()).as(pgn).isEqualTo(parser.tags().count());
            int[] places = new int[4 * plain.tagCount()];
            plain.copyPlaces(places, 0);
            for (int tag = 0; tag < plain.tagCount(); tag++) {
                assertThat(Arrays.copyOfRange(places, 4 * tag, 4 * tag + 4))
                        .as(pgn)
                        .containsExactly(
                                parser.tags().nameStart(tag),
                                parser.tags().nameEnd(tag),
                                parser.tags().valueStart(tag),
                                parser.tags().valueEnd(tag));
            }
        }
        int plainEnd = plain.findEnd(text, 0, text.length);
        if (plainEnd != PlainGame.NOT_PLAIN) {
            assertThat(plainEnd).as(pgn).isEqualTo(end);
            var parser = new GameParser();
            parser.begin(text, 0, end);
            assertThat(plain.result(text, 0, end, text.length)).as(pgn).isEqualTo(parser.resultWithoutMoves());
            assertThat(plain.lineEnds()).as(pgn).isEqualTo(LineEnds.count(text, 0, end));
        }
        return plainEnd != PlainGame.NOT_PLAIN;
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void takesTheGamesThatProgramsWriteAndCountsTheirMoves(String lineEnd) {
        for (String result : RESULTS) {
            String pgn = (GAME + result + "\n\n" + NEXT).replace("\n", lineEnd);
            assertThat(compare(pgn)).isTrue();
            byte[] text = pgn.getBytes(UTF_8);
            var plain = new PlainGame();
            assertThat(plain.readTags(text, 0, text.length)).isTrue();
            plain.findEnd(text, 0, text.length);
            assertThat(plain.words(text)).isEqualTo(7);
        }
    }

    @Test
    void agreesWithTheLexerOrGivesUp() {
        var random = new Random(1);
        int rounds = Integer.getInteger("slips", 20_000);
        int taken = 0;
        for (int round = 0; round < rounds; round++) {
            var pgn = new StringBuilder(GAME + RESULTS[round % RESULTS.length] + "\n\n");
            for (int slips = random.nextInt(3); slips >= 0; slips--) {
                int at = random.nextInt(pgn.length() + 1);
                pgn.replace(at, at + random.nextInt(3), SLIPS[random.nextInt(SLIPS.length)]);
            }
            taken += compare(pgn + NEXT) ? 1 : 0;
        }
        assertThat(taken).isBetween(rounds / 20, rounds / 2);
    }

    @Test
    void readsNothingPastTheEndOfItsText() {
        String pgn = GAME + "1/2-1/2\n\n" + NEXT;
        for (int length = 1; length < pgn.length() - NEXT.length(); length++) {
            assertThat(compare(pgn.substring(0, length))).isFalse();
        }
    }
}
