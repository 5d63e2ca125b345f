package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuplicatesTest {
    private static final String TWENTY_PLIES = "1. e4 %s e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5\n"
            + "7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 1-0\n\n";

    @TempDir
    Path folder;

    /** The words with an equals sign are tags, {@code short} cuts the last ply, and the rest follows the first move. */
    private static String game(String description) {
        var tags = new StringBuilder("[White \"Alder, Ann\"]\n[Black \"Birch, Ben\"]\n");
        var notes = new StringBuilder();
        for (String word : description.split(" ", -1)) {
            if (word.contains("=")) {
                tags.append('[')
                        .append(word.replaceFirst("=", " \"").replace('_', ' '))
                        .append("\"]\n");
            } else if (!word.equals("short")) {
                notes.append(word).append(' ');
            }
        }
        String moves = TWENTY_PLIES.formatted(notes);
        return tags + "\n" + (description.contains("short") ? moves.replace("Nbd7 ", "") : moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Event=A                       | Event=B WhiteElo=2000        | dropped
            White=Alder,A                 | White=Ann_Marie_Alder        | dropped
            White=Müller,_Jo              | White=Mueller,J              | dropped
            White=Alder,_Ann              | White=Alder,_Tom             | kept
            White=river                   | White=red-river              | kept
            White=? Event=A               | White=? Event=B              | kept
            White=NN Event=A              | White=NN Event=B             | kept
            White=? Event=A Site=S        | White=? Site=S Event=A       | dropped
            short Event=A                 | short Event=B                | kept
            short {a}                     | short                        | kept
            short {a}                     | short { a }                  | dropped
            Round=3                       | Round=03.12                  | dropped
            Round=3.1                     | Round=3.12                   | kept
            Round=3                       | Round=31                     | kept
            Round=0                       | Round=1                      | kept
            Round=?.4                     | Round=2.4                    | dropped
            Round=final                   | Round=semi                   | kept
            Round=1.2.3.4                 | Round=1.2.3.5                | kept
            Round=-                       | Round=final                  | dropped
            Date=2024.??.??               | Date=23.03.2024              | dropped
            Date=2024.03.09               | UTCDate=2024.03.10           | kept
            UTCTime=13:02                 | UTCTime=13:02:11             | dropped
            StartTime=13:00:00            | StartTime=13:00:11           | kept
            Time=13:02:11                 | EndTime=14:00:00             | dropped
            EndTime=1:00:00_PST           | EndTime=2:00:00_PST          | kept
            Site=Oslo                     | Site=Oslo_NOR                | dropped
            Site=https://example.org/a    | Site=https://example.org/b   | kept
            Link=http://example.org/a     | Link=https://example.org/a/  | dropped
            GameId=1                      | GameId=2                     | kept
            {good} (1. d4)                | Event=A                      | dropped
            ! {very} {good}               | $1 {very good}               | dropped
            Event=A                       | {good}                       | kept for annotations
            !                             | ?                            | kept for annotations
            (1. d4 d5)                    | (1. d4 Nf6)                  | kept for annotations
            {[%clk 0:01:00]}              | {[%clk 0:01:01]}             | kept for annotations
            """)
    void judgesTheLaterOfTwoGamesAlikeInPackAndFind(String first, String second, String verdict) throws IOException {
        byte[] pgn = (game(first) + game(second)).getBytes(UTF_8);
        var duplicates = new Duplicates();
        var packer = new Packer().withLevel(Level.INDEXED);
        packer.withSieve(duplicates.sieve()).pack(new ByteArrayInputStream(pgn), OutputStream.nullOutputStream());
        assertThat(duplicates.dropped()).isEqualTo(verdict.equals("dropped") ? 1 : 0);
        assertThat(duplicates.keptForAnnotations()).isEqualTo(verdict.endsWith("annotations") ? 1 : 0);

        Path archive = folder.resolve("games.plyz");
        try (OutputStream out = Files.newOutputStream(archive)) {
            packer.pack(new ByteArrayInputStream(pgn), out);
        }
        try (GameSource games = GameSource.open(archive)) {
            assertThat(Search.in(games).count(Query.all().with("unique"))).isEqualTo(2 - duplicates.dropped());
        }
    }
}
