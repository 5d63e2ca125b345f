package io.plykit.chess.pgn.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.syntax.Token;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextVisitTest {
    /** Writes down a move as its ply and its SAN, and an unread token after a tilde. */
    private static class Calls implements GameVisitor {
        final StringJoiner calls = new StringJoiner(" ");

        @Override
        public void move(int ply, Board before, int move, Board after) {
            Board played = before.copy();
            played.play(move);
            assertThat(after.samePosition(played)).isTrue();
            calls.add(ply + SanWriter.spell(before, move));
        }

        @Override
        public void glyph(int number, byte[] text, int from, int to) {
            calls.add("$" + (number == Glyphs.UNKNOWN ? new String(text, from, to - from, UTF_8) : number));
        }

        @Override
        public void comment(byte[] text, int from, int to) {
            calls.add("{" + new String(text, from, to - from, UTF_8) + "}");
        }

        @Override
        public void startVariation() {
            calls.add("(");
        }

        @Override
        public void endVariation() {
            calls.add(")");
        }

        @Override
        public void unread(Token token, byte[] text, int from, int to) {
            calls.add("~" + new String(text, from, to - from, UTF_8));
        }

        @Override
        public void end(Result result) {
            calls.add(result.toString());
        }

        String of(String pgn) {
            byte[] text = pgn.getBytes(UTF_8);
            return new TextVisit().visit(text, 0, text.length, this) ? calls.toString() : calls + " unreadable";
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{a} [Site \"s\"] {b} 1. e4! e5 (1... c5 (1... e6) 2. c3) 2. d4 1-0 {c} | {a} {b} 1e4 $1 2e5 ( 2c5 ( 2e6 ) 3c3 ) 3d4 {c} 1-0",
                "1. e4 ($142 {a} 1. d4) *           | 1e4 ( {a} 1d4 $142 ) *",
                "1. e4 ({only words}) e5 *          | 1e4 ~( {only words} ~) 2e5 *",
                "1. e4 ((1. d4) 1. c4) *            | 1e4 ( 1d4 ) ( 1c4 ) *",
                "1. e4 (1. d4 Ke7 {a} (d5)) {b} *   | 1e4 ( 1d4 ~Ke7 ~a ~( ~d5 ~) ) {b} *",
                "1. e4 ({a} 1. Ke2 {b}) *           | 1e4 ~( ~a ~1. Ke2 ~b ~) *",
                "[Site \"s\"] (d4) e4 *             | ~( ~d4 ~) 1e4 *",
                "1. e4 → e5 ∓∓ $1234 +. * | 1e4 $40 2e5 $∓∓ $1234 *",
                "1. e4 e4 *                         | 1e4 unreadable"
            })
    void everyPartComesOnceAndInItsLine(String pgn, String calls) {
        assertThat(new Calls().of(pgn)).isEqualTo(calls);
    }

    @Test
    void aVisitorMaySkipVariationsAndStopEarly() {
        var calls = new Calls() {
            @Override
            public boolean wantsVariations() {
                return false;
            }

            @Override
            public boolean isDone() {
                return calls.toString().endsWith("e5");
            }
        };
        assertThat(calls.of("1. e4 (d4) e5 2. Ke3 *")).isEqualTo("1e4 ~( ~d4 ~) 2e5");
    }
}
