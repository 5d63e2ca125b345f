package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of games' boundaries and bytes on their way into a file. */
class GameWriterTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** Read as one text, these are one game. */
    private static final List<String> UNENDED = List.of("1. e4 e5 ", "2. Nf3 0-1");

    @TempDir
    Path folder;

    private Path write(Packer packer, byte[]... sources) throws IOException {
        Path path = Files.createTempFile(folder, "", ".plyz");
        try (OutputStream out = Files.newOutputStream(path);
                ArchiveWriter archive = packer.writerTo(out)) {
            for (byte[] source : sources) {
                archive.addAll(GameSource.of("x.pgn", new ByteArrayInputStream(source)));
            }
            archive.finish();
        }
        return path;
    }

    @ParameterizedTest
    @EnumSource
    void gamesKeepTheirBoundariesFromOneSourceToTheNextAndWhenPackedAgain(Level level) throws IOException {
        Packer packer = new Packer().withLevel(level);
        Path first =
                write(packer, UNENDED.get(0).getBytes(UTF_8), UNENDED.get(1).getBytes(UTF_8));
        assertThat(Archives.games(first)).isEqualTo(UNENDED);
        assertThat(Archives.games(write(packer, Files.readAllBytes(first)))).isEqualTo(UNENDED);

        Path second = folder.resolve("second");
        try (InputStream pgn = GameFiles.open(first);
                OutputStream out = Files.newOutputStream(second)) {
            packer.pack(pgn, out);
        }
        assertThat(Archives.games(second)).isEqualTo(UNENDED);
    }

    @ParameterizedTest
    @EnumSource(names = {"FAST", "INDEXED"})
    void aStoredGameThatTodaysReaderWouldCutInTwoStaysOneAndIsUnreadable(Level level) throws IOException {
        Path path = folder.resolve("x.plyz");
        try (ArchiveWriter archive = new Packer().withLevel(level).appenderTo(path)) {
            archive.addGame("[Round \"1\"]\n1. e4 *\n\n[Round \"2\"]\n1. d4 *\n".getBytes(UTF_8));
            archive.addGame("1. c4 *".getBytes(UTF_8));
            archive.finish();
        }
        try (Archive archive = Archive.open(write(new Packer().withLevel(level), Files.readAllBytes(path)))) {
            assertThat(archive.summary().games()).isEqualTo(2);
            assertThat(archive.summary().unreadableGames()).isEqualTo(1);
            assertThatThrownBy(() -> archive.game(1))
                    .isInstanceOf(PgnException.class)
                    .hasMessageContainingAll("game 1", "recounts");
            assertThat(archive.game(2).game().plies()).isEqualTo(1);
        }
    }

    @Test
    void anyTwoGamesAreReadBackAsTwoWithTheirResults() throws IOException {
        List<String> games = List.of(
                "[White \"a\"]\n\n1. e4 e5\n",
                "[Black \"b\"]\r\n[Result \"0-1\"]\r\n",
                "1. d4 d5 ; so far",
                "[Event \"x\"]\n\n1. c4 1-0\n",
                "e4 e5\n",
                "1. g3 1-0 {on time}",
                "\n  [White \"c\"]\n\n1. b3",
                "{First words}\n\n1. a3 *",
                "1. f4 *");
        for (String first : games) {
            for (String second : games) {
                var pgn = new ByteArrayOutputStream();
                GameWriter writer = GameWriter.ofPgn(pgn);
                writer.addGame(first.getBytes(UTF_8));
                writer.addGame(second.getBytes(UTF_8));
                writer.finish();
                assertThat(movesAndResults(pgn.toString(UTF_8)))
                        .as(pgn.toString(UTF_8))
                        .isEqualTo(movesAndResults(first) + movesAndResults(second));
            }
        }
    }

    private static String movesAndResults(String pgn) throws IOException {
        var read = new StringBuilder();
        try (var reader = new PgnReader(new ByteArrayInputStream(pgn.getBytes(UTF_8)), UTF_8)) {
            while (reader.next()) {
                read.append(reader.game().game().moves())
                        .append(reader.game().game().result());
            }
        }
        return read.toString();
    }

    @Test
    void aReleasedArchiveKeepsEveryGamesNumberWhenItIsConverted() throws Exception {
        Path released =
                Path.of(getClass().getResource("/frozen/pieces-fast-1.plyz").toURI());
        Path converted = write(new Packer().withLevel(Level.INDEXED), Files.readAllBytes(released));
        assertThat(textsOfGames(converted)).hasSize(40).isEqualTo(textsOfGames(released));
    }

    private static List<Integer> textsOfGames(Path archive) throws IOException {
        var hashes = new ArrayList<Integer>();
        try (GameSource source = GameSource.open(archive)) {
            OpenedSource.of(source).splits().map(1, split -> split.read()).forEach(batch -> {
                for (int game = 0; game < batch.size(); game++) {
                    hashes.add(Arrays.hashCode(batch.text(game)));
                }
            });
        }
        return hashes;
    }

    @Test
    void packingAnArchiveAgainGivesTheSameArchive() throws IOException {
        byte[] archive = Archives.pack(
                "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 4. d4 d5 5. c4 c5 6. b4 b5 7. a4 a5 8. h4 h5 9. g4 *\n".repeat(6000));
        assertThat(write(new Packer(), archive)).hasBinaryContent(archive);
    }

    @Test
    void singleGamesGetABlankLineBetweenThemInTheirOwnLineEnds() throws IOException {
        List<String> given = List.of("1. e4 *", "1. d4 *\r\n", "1. c4 *\n\n\n", "1. g3 *");
        List<String> written = List.of("1. e4 *\n\n", "1. d4 *\r\n\r\n", "1. c4 *\n\n\n", "1. g3 *\n");
        var pgn = new ByteArrayOutputStream();
        Path path = folder.resolve("x.plyz");
        for (GameWriter writer : List.of(GameWriter.ofPgn(pgn), new Packer().appenderTo(path))) {
            try (writer) {
                for (String game : given) {
                    writer.addGame(game.getBytes(UTF_8));
                }
                writer.finish();
            }
        }
        assertThat(pgn.toString(UTF_8)).isEqualTo(String.join("", written));
        assertThat(Archives.games(path)).isEqualTo(written);
    }

    @Test
    void aNamedEncodingIsConvertedFromAnyKindOfSource() throws IOException {
        List<String> games = List.of("[White \"Hübner\"]\n\n1. e4 {€" + "é".repeat(70_000) + "} *\n\n", "1. d4 *");
        for (Charset encoding : List.of(WINDOWS, UTF_16)) {
            byte[] text = String.join("", games).getBytes(encoding);
            for (byte[] source : List.of(text, Archives.encode("x.zip", text), Archives.pack(new Packer(), text))) {
                assertThat(Archives.games(write(new Packer().withSourceEncoding(encoding), source)))
                        .isEqualTo(games);
            }
        }
    }

    @Test
    void aByteThatDoesNotFitTheEncodingIsAnErrorWithItsPlace() {
        byte[] text = Archives.joined("1. e4 *\r\n".repeat(10_000).getBytes(UTF_8), new byte[] {'{', (byte) 0x81});
        assertThatThrownBy(() -> write(new Packer().withSourceEncoding(WINDOWS), text))
                .hasMessage("x.pgn, line 10001: byte 90002 (0x81) is not windows-1252");
        assertThatThrownBy(() -> write(new Packer().withSourceEncoding(UTF_16), new byte[] {0, '1', 0}))
                .hasMessage("x.pgn, line 1: byte 3 (0x00) is not UTF-16");
    }
}
