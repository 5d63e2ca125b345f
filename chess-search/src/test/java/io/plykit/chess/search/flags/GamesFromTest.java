package io.plykit.chess.search.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.filter.FilterException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamesFromTest {
    @TempDir
    Path folder;

    /** In the table, a dollar sign stands for the folder. */
    private List<String> find(String filter, String table, String... files) throws IOException {
        var paths = new ArrayList<Path>();
        for (String file : files) {
            paths.add(Files.writeString(folder.resolve(file), "1. e4 *\n\n".repeat(9)));
        }
        Path list = Files.writeString(folder.resolve("list"), table.replace("$", folder.toString()));
        var found = new ArrayList<String>();
        try (var games = GameCollection.open(paths.toArray(Path[]::new))) {
            games.list(Query.all().withFile(filter, list), game -> found.add(files[game.fileIndex()] + game.number()));
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2\n5\n7-8\n",
                "\uFEFFgame\r\n2\r\n\r\n\"5\"\r\n7\r\n8",
                "8, 2; 5\t7 - 8\r",
                "game,White\n2,\"Ash, 3\"\n5,\"two\nlines\"\n7,\n8\n,\n",
                "To remove\n\nWhite;Game\nAsh;2\nElm;5.0\n;7\n;8\n",
                "file\tgame\tWhite\n$/a\t2\t\"Ash\n$/a\t5\t\n$/./a\t7\t\nfile\tgame\tWhite\n$/a\t8\t\n$/other\t1\t\n"
            })
    void readsNumbersAsPeopleSaveThem(String table) throws IOException {
        assertThat(find("games-from", table, "a")).containsExactly("a2", "a5", "a7", "a8");
    }

    @Test
    void eachNumberAppliesToItsOwnFile() throws IOException {
        assertThat(find("games-from", "file,game\n$/b,3\n$/a,1\n", "a", "b")).containsExactly("a1", "b3");
        assertThat(find("not-games-from", "file,game\n$/b,3\n", "a", "b"))
                .hasSize(17)
                .doesNotContain("b3");
    }

    @Test
    void numbersThatMayBeAnotherFilesAreRefused() {
        assertThatThrownBy(() -> find("not-games-from", "3\n", "a", "b")).hasMessageContaining("which of the 2 inputs");
        assertThatThrownBy(() -> find("games-from", "game,White\n3,Ash\n", "a", "b"))
                .hasMessageContaining("which of the 2");
        assertThatThrownBy(() -> find("games-from", "file,game\nc,3\n", "a")).hasMessageContaining("no input here");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"1,205\"\n",
                "1,005\n",
                "game\n1,205\n",
                "game,White\n\"1,205\",Ash\n",
                "game;White\n1.205;Ash\n"
            })
    void aSeparatorOfThousandsIsRefused(String table) {
        assertThatThrownBy(() -> find("games-from", table, "a")).hasMessageContaining("separator of thousands");
    }

    @Test
    void aFileOfSomethingElseNamesTheCause() throws IOException {
        assertThatThrownBy(() -> find("games-from", "1\na.pgn\t2\n", "a")).hasMessageContaining("line 2");
        Path wide = Files.writeString(folder.resolve("wide"), "1\n2\n", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> Query.all().withFile("games-from", wide)).hasMessageContaining("UTF-16");
    }

    @Test
    void aForwardedParameterCannotReadAFile() throws IOException {
        String secret =
                Files.writeString(folder.resolve("private"), "swordfish").toString();
        for (String filter : List.of("games-from", "not-games-from")) {
            assertThatThrownBy(() -> Query.all().with(filter, secret))
                    .isInstanceOf(FilterException.class)
                    .hasMessageContaining("withFile")
                    .hasMessageNotContaining("swordfish");
        }
    }
}
