package io.plykit.cli.search;

import static io.plykit.cli.Run.plykit;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindCommandTest {
    private static final String FIRST = """
            [White "Carlsen,M"]
            [Black "Li,C"]
            [WhiteElo "2850"]
            [UTCDate "2021.06.30"]
            [Result "1-0"]

            1. e4 {best} c5 (1... e5) 1-0

            """;
    private static final String BROKEN = "[White \"Oliver\"]\n[Event \"a\tb\u001B\"]\n\n1. e4 Ke3 *\n\n";
    private static final String LAST = "[White \"Li, Chao\"]\n[Black \"Magnus Carlsen\"]\n\n1.d4 0-1";

    @TempDir
    Path folder;

    private Path pgn;

    @BeforeEach
    void writeGames() throws IOException {
        pgn = Files.writeString(folder.resolve("a.pgn"), FIRST + BROKEN + LAST);
    }

    @Test
    void writesTheGamesOwnBytesWithABlankLineBetween() {
        Run run = plykit("find", pgn, pgn, "--player", "Li", "--player", "Carlsen");
        assertThat(run.out()).isEqualTo(FIRST + LAST + "\n\n" + FIRST + LAST + "\n");
        assertThat(run.err()).contains("--player Li matched 2 spellings");
    }

    @Test
    void copiesBytesOfAnotherEncodingUnchanged() {
        byte[] latin = "[White \"Hübner\"]\r\n\r\n1. e4 {é} *\r\n".getBytes(ISO_8859_1);
        assertThat(Run.withInput(latin, "find", "-", "--moves", "e4").bytes()).isEqualTo(latin);
        Run listed = Run.withInput(latin, "find", "-", "--list");
        assertThat(listed.out()).contains("H\uFFFDbner");
        assertThat(listed.err()).contains("standard input, game 1", "--encoding");
        assertThat(Run.withInput(latin, "find", "-", "--white", "hubner", "--encoding", "latin1", "--count")
                        .out())
                .isEqualTo("1\n");
    }

    @Test
    void listsWithTabsForAProgramAndAlignedForAPerson() {
        assertThat(plykit("find", pgn, "--list", "--not-games", "3").out().lines())
                .containsExactly(
                        "file\tgame\tply\tWhite\tBlack\tWhiteElo\tBlackElo\tResult\tDate\tEvent",
                        pgn + "\t1\t\tCarlsen,M\tLi,C\t2850\t\t1-0\t2021.06.30\t",
                        pgn + "\t2\t\tOliver\t\t\t\t*\t\ta b?");
        Run aligned = Run.with(
                FIRST.getBytes(UTF_8), Map.of("PLYKIT_TERMINAL", "1"), "find", "-", "--list", "--pieces", "pc5");
        assertThat(aligned.out().lines())
                .containsExactly(
                        "file            game  ply  White      Black  WhiteElo  BlackElo  Result  Date        Event",
                        "standard input     1    2  Carlsen,M  Li,C       2850            1-0     2021.06.30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.pgn", "out.pgn.zst", "out.pgn.gz", "out.plyz"})
    void writesTheKindOfFileThatIsNamedAndOverwritesOnlyWithForce(String name) {
        Path out = folder.resolve(name);
        assertThat(plykit("find", pgn, "--result", "1-0", "-o", out).err()).isEqualTo(out + ": 1 game\n");
        assertThat(plykit("find", pgn, "-o", out).status()).isEqualTo(1);
        assertThat(plykit("find", out).out()).isEqualTo(FIRST);
        assertThat(plykit("find", pgn, "--white", "Nobody", "-o", out, "-f").status())
                .isZero();
        assertThat(plykit("find", out, "--count").out()).isEqualTo("0\n");
    }

    @Test
    void appendsToAnArchiveAndNeverWritesOverAnInput() {
        Path out = folder.resolve("out.plyz");
        plykit("find", pgn, "--games", "3", "-o", out, "--level", "indexed");
        assertThat(plykit("find", pgn, "--games", "1", "-o", out, "--append", "--level", "best")
                        .err())
                .contains("keeps its level, indexed", "added 1 game");
        assertThat(plykit("find", out).out()).isEqualTo(LAST + "\n\n" + FIRST);
        assertThat(plykit("find", pgn, "--games", "1", "-o", pgn, "-f").status())
                .isEqualTo(1);
        assertThat(plykit("find", out, "-o", out, "--append").status()).isEqualTo(1);
        assertThat(pgn).hasContent(FIRST + BROKEN + LAST);
    }

    @Test
    void noMatchIsNoFailureButAFileWithoutGamesIs() throws IOException {
        Run none = plykit("find", pgn, "--speed", "blitz");
        assertThat(none.status()).isZero();
        assertThat(none.out()).isEmpty();
        assertThat(none.err()).contains("3 games have no known TimeControl", "no game matches");
        Path other = Files.writeString(folder.resolve("other.cbh"), "no games here");
        Run refused = plykit("find", other, "--count");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        Run mixed = plykit("find", other, pgn, "--count");
        assertThat(mixed.out()).isEqualTo("3\n");
        assertThat(mixed.err()).contains(other + ": no games found");
    }

    @Test
    void saysWhyAGameIsUnreadableAlsoAfterSortingAPipe() {
        assertThat(plykit("find", pgn, "--unreadable", "--count").err()).contains(pgn + ": game 2, line 12", "Ke3");
        assertThat(Run.withInput(FIRST + BROKEN, "find", "-", "--unreadable", "--sort", "newest")
                        .err())
                .contains("standard input: game 2, line 12", "Ke3");
    }

    @ParameterizedTest
    @CsvSource({
        "--elo 2500, --elo 2500..",
        "--speed blitz --speed rapid, with commas",
        "--count --list, do not go together",
        "--append -o x.pgn, games.plyz",
        "--level best, games.plyz",
        "--encoding UTF-16, UTF-8",
        "--stable 3, --material"
    })
    void badUsageShowsTheRightOne(String arguments, String shown) {
        Run run = plykit(Stream.concat(Stream.of("find", pgn), Stream.of(arguments.split(" ")))
                .toArray());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(shown);
    }

    @Test
    void packDropsDuplicatesAlsoOfWhatTheArchiveHas() throws IOException {
        Path base = folder.resolve("base.plyz");
        String copy = FIRST.replace("{best}", "{ best }");
        String otherRound = "[Round \"2\"]\n" + FIRST;
        Path first = Files.writeString(folder.resolve("1.pgn"), FIRST + BROKEN + copy);
        Path second = Files.writeString(folder.resolve("2.pgn"), copy + otherRound + BROKEN + otherRound + LAST);
        assertThat(plykit("pack", first, "-o", base, "--append", "--unique").err())
                .contains("dropped 1 duplicate\n");
        assertThat(plykit("pack", second, "-o", base, "--append", "--unique").err())
                .contains("dropped 3 duplicates", "added 2 games");
        assertThat(plykit("unpack", base, "-o", "-").out()).isEqualTo(FIRST + BROKEN + otherRound + LAST);

        byte[] before = Files.readAllBytes(base);
        assertThat(plykit("pack", second, "-o", base, "--append", "--unique").status())
                .isZero();
        assertThat(base).hasBinaryContent(before);
    }

    @Test
    void variationsAloneAreBadUsageWhereTheyWouldChangeNothing() {
        for (String command : List.of("find", "export", "book")) {
            Run run = plykit(command, pgn, "--variations", "-o", "-");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("--has variations");
        }
        assertThat(plykit("explore", pgn, "--variations").status()).isZero();
    }

    @Test
    void theAdviceAfterASlowSearchIsACommandThatWorks() throws IOException {
        Path fast = folder.resolve("a.pgn.plyz");
        plykit("pack", pgn);
        Path indexed = folder.resolve("a-indexed.plyz");
        try (GameSource source = GameSource.open(fast)) {
            String advice = SearchRun.indexingAdvice(List.of(source));
            assertThat(advice).endsWith("plykit pack " + fast + " -o " + indexed + " --index");
            assertThat(plykit((Object[]) advice.split("plykit ")[1].split(" ")).status())
                    .isZero();
        }
        try (GameSource source = GameSource.open(indexed)) {
            assertThat(SearchRun.indexingAdvice(List.of(source))).isNull();
        }
    }
}
