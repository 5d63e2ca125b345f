package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.pgn.syntax.lexing.Lexer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick ways through a text give what the plain ways do, on seeded jumbles of all that PGN may hold. */
class ShortcutsTest {
    private static final String[] PLAIN = "e4 |Nf6 |12. |exd5+ |O-O |Qh4# |13.Rad1 |e5\n|7... |$1 ".split("\\|");
    private static final String[] ODD =
            ("1. e4 |1.d4|1. |1 |\n|\n\n|\r\n|\r|\t|1-0|0-1 |1 - 0 |1/2|1/2-1/2|0-0|0:1|0.5-0.5|*|(|)|{|}|{a} |;|%|e2-e4|--|<>|!?"
                            + "|+-|=Q|e.p.|N |[#]|[|]|\"|[Event \"e\"]\n|[Site \"s\"]\n|[FEN x]\n|[White \"|\u200B|\u00A0|\uFEFF|\u00BD-\u00BD|\u2026|.")
                    .split("\\|");

    private static byte[] jumble(int seed) {
        var random = new Random(seed);
        var text = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            String[] words = random.nextInt(2 + seed % 8) == 0 ? ODD : PLAIN;
            text.append(words[random.nextInt(words.length)]);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static List<String> tokens(byte[] text, Function<Lexer, Token> next) {
        var lexer = new Lexer();
        lexer.reset(text, 0, text.length);
        var tokens = new ArrayList<String>();
        for (Token token = next.apply(lexer); token != Token.END; token = next.apply(lexer)) {
            tokens.add(token + " " + lexer.start + " " + lexer.end);
        }
        return tokens;
    }

    @Test
    void lexingQuicklyChangesNoToken() {
        for (int seed = 0; seed < Integer.getInteger("jumbles", 1000); seed++) {
            byte[] text = jumble(seed);
            assertThat(tokens(text, Lexer::next)).as("seed %d", seed).isEqualTo(tokens(text, Lexer::nextOfAnyKind));
        }
    }

    @Test
    void theBufferOfAStreamChangesNoPiece() throws IOException {
        var joined = new ByteArrayOutputStream();
        for (int seed = 0; seed < Integer.getInteger("jumbles", 1000); seed++) {
            joined.writeBytes(jumble(seed));
        }
        byte[] text = joined.toByteArray();
        var streamed = new Splitter(new ByteArrayInputStream(text));
        for (var whole = new Splitter(text, 0, text.length); whole.next(); ) {
            assertThat(streamed.next()).isTrue();
            assertThat(streamed.end() - streamed.start())
                    .as("at %d", whole.start())
                    .isEqualTo(whole.end() - whole.start());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "7", ".", "-", "\u00E9"})
    void anEndlessTokenIsOnePieceAndSoIsScannedOnce(String character) throws IOException {
        byte[] text = character.repeat(3 << 20).getBytes(UTF_8);
        var splitter = new Splitter(text, 0, text.length);
        assertThat(splitter.next()).isTrue();
        assertThat(splitter.end()).isEqualTo(text.length);
    }

    @Test
    void aGameThatWasJustCutIsNotTakenForTwo() throws IOException {
        for (int seed = 0; seed < Integer.getInteger("jumbles", 1000); seed++) {
            byte[] text = jumble(seed);
            for (var splitter = new Splitter(text, 0, text.length); splitter.next(); ) {
                if (splitter.kind() == Splitter.Kind.GAME) {
                    assertThat(Boundaries.hasSeveralGames(text, splitter.start(), splitter.end()))
                            .as(() -> new String(text, splitter.start(), splitter.end() - splitter.start(), UTF_8))
                            .isFalse();
                }
            }
        }
    }
}
