package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each action of an edit makes of one game's bytes. In the tables, | stands for a line feed and ' for a quote. */
class EditedTextTest {
    private static final String BEFORE = "Some words.\n\n[Round \"1\"]\n\n1. a3 *\n\n";
    private static final Edit SECOND = Edit.of(Query.all().with("games", "2"));

    @TempDir
    Path folder;

    private static String text(String cell) {
        return cell.replace('|', '\n').replace('~', '\r').replace('\'', '"');
    }

    private String edited(Edit edit, String game) throws IOException {
        Path archive = folder.resolve("a.plyz");
        try (OutputStream out = Files.newOutputStream(archive);
                ArchiveWriter writer = new Packer().withLevel(Level.INDEXED).writerTo(out)) {
            writer.addText(BEFORE.getBytes(UTF_8));
            writer.addText(game.getBytes(UTF_8));
            writer.finish();
        }
        edit.applyInPlace(archive);
        try (InputStream pgn = GameFiles.open(archive)) {
            String all = new String(pgn.readAllBytes(), UTF_8);
            assertThat(all).startsWith(BEFORE);
            return all.substring(BEFORE.length());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            Site   @ Oslo    @ [site  'x' ]|[A 'b']||1.e4  *|      @ [site  'Oslo' ]|[A 'b']||1.e4  *|
            Site   @ ``      @ [Site 'x']|1. e4 *                  @ [Site '']|1. e4 *
            Site   @ Oslo    @ [Site 'x']|[Site 'y']|1. e4 *       @ [Site 'Oslo']|[Site 'Oslo']|1. e4 *
            Site   @ Oslo    @ [Event 'e']~|[White 'w']~|~|1. e4 * @ [Event 'e']~|[Site 'Oslo']~|[White 'w']~|~|1. e4 *
            Event  @ e       @ [White 'w']||1. e4 *                @ [Event 'e']|[White 'w']||1. e4 *
            Note   @ n       @ [White 'w']||1. e4 *                @ [White 'w']|[Note 'n']||1. e4 *
            Note   @ n       @ 1. e4 *|                            @ [Note 'n']|1. e4 *|
            Site   @ Oslo    @ [Site 'x']||1. e4 Ke3 *             @ [Site 'Oslo']||1. e4 Ke3 *
            Result @ 0-1     @ [Result '1-0']||1. e4 {1-0} 1-0|    @ [Result '0-1']||1. e4 {1-0} 0-1|
            Result @ *       @ [Result '1-0']||1. e4 1 - 0 {end}|  @ [Result '*']||1. e4 * {end}|
            Result @ 1/2-1/2 @ [A 'b']||1. e4 (1. d4) {c}||        @ [Result '1/2-1/2']|[A 'b']||1. e4 (1. d4) {c} 1/2-1/2||
            Result @ 1-0     @ [Result '*']||1. e4 ;c||            @ [Result '1-0']||1. e4 ;c|1-0||
            Result @ 0-1     @ [Result '*']||1. e4 h6*|            @ [Result '0-1']||1. e4 h6 0-1|
            Result @ 1-0     @ [Result '0-0']||1. e4 e5 0-0|       @ [Result '1-0']||1. e4 e5 1-0|
            Result @ 1-0     @ [Result '*']||                      @ [Result '1-0']||1-0||
            """)
    void settingATagChangesOnlyThatTag(String tag, String value, String game, String expected) throws IOException {
        assertThat(edited(SECOND.set(tag, value), text(game))).isEqualTo(text(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a \"b\" c", "c:\\", "\\\"]", "x\"]\n[Event \"y", "a\r\n\n1. d4 *", "{;%", "M\u00fcller"})
    void anyValueStaysOneTagsText(String value) throws IOException {
        String game =
                edited(SECOND.set("Site", value).renamePlayer("w", value), text("[Site 's']|[White 'w']||1. e4 *|"));
        var reader = new PgnReader(new ByteArrayInputStream(game.getBytes(UTF_8)));
        assertThat(reader.next()).isTrue();
        String oneLine = value.replaceAll("[\r\n]", " ");
        assertThat(reader.game().tag("Site"))
                .isEqualTo(reader.game().tag("White"))
                .contains(oneLine);
        assertThat(game.lines()).hasSize(4);
        assertThat(game).endsWith("]\n\n1. e4 *\n");
        assertThat(reader.next()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            [A 'a']|[x 'b']|[B 'c']||1. e4 *|  @ [A 'a']|[B 'c']||1. e4 *|
            [X 'b']~|[B 'c']~|[X 'd']~|~|1. e4 * @ [B 'c']~|~|1. e4 *
            [A 'a'] [X 'b'] 1. e4 *            @ [A 'a'] 1. e4 *
            """)
    void unsettingATagTakesItsLine(String game, String expected) throws IOException {
        assertThat(edited(SECOND.unset("X"), text(game))).isEqualTo(text(expected));
    }

    @Test
    void renamingTakesTheExactSpellingOfPlayersAndAllPairsAtOnce() throws IOException {
        Edit swap = Edit.of(Query.all()).renamePlayer("Ann", "Bob").renamePlayer("Bob", "Ann");
        assertThat(
                        edited(
                                swap,
                                text(
                                        "[White 'Ann']|[black 'Bob']|[Annotator 'Ann']|1. e4 {Ann} *||[White 'ann']|[Black 'Ann B']|*")))
                .isEqualTo(
                        text(
                                "[White 'Bob']|[black 'Ann']|[Annotator 'Ann']|1. e4 {Ann} *||[White 'ann']|[Black 'Ann B']|*"));
    }

    @Test
    void aReplacementGetsTheWhiteSpaceOfTheGameThatItReplaces() throws IOException {
        String replacement = text("\uFEFF[A 'new']||1. d4 *|||");
        assertThat(edited(SECOND.replaceWith(source(replacement)), text("[A 'old']|1. e4 *~|~|[A 'next']|*")))
                .isEqualTo(text("[A 'new']||1. d4 *~|~|[A 'next']|*"));
    }

    private static GameSource source(String pgn) throws IOException {
        return GameSource.of("new.pgn", new ByteArrayInputStream(pgn.getBytes(UTF_8)));
    }

    @Test
    void aChangeThatWouldMakeAGameUnreadableIsRefused() throws IOException {
        String game = text("[FEN '4k3/8/8/8/8/8/8/4K2R w K - 0 1']||1. O-O *|");
        for (Edit edit : List.of(
                SECOND.unset("FEN"),
                SECOND.set("FEN", "8/8"),
                SECOND.set("Variant", "Crazyhouse"),
                SECOND.replaceWith(source("1. e4 Ke3 *")))) {
            assertThatThrownBy(() -> edited(edit, game)).hasMessageContaining("game 2 would be unreadable");
            assertThat(folder.toFile().list()).containsExactly("a.plyz");
            try (InputStream pgn = GameFiles.open(folder.resolve("a.plyz"))) {
                assertThat(pgn).hasContent(BEFORE + game);
            }
        }
    }

    @Test
    void replacementsMustBeAsManyAsTheMatches() throws IOException {
        Edit tooMany = SECOND.replaceWith(source("1. e4 *\n\n1. d4 *"));
        assertThatThrownBy(() -> edited(tooMany, "1. c4 *")).hasMessageStartingWith("new.pgn has 2 games, but 1");
        Edit tooFew = Edit.of(Query.all()).replaceWith(source("1. e4 *"));
        assertThatThrownBy(() -> edited(tooFew, "1. c4 *")).hasMessageStartingWith("new.pgn has 1 game, but 2");
    }
}
