package io.plykit.server.browse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The searches of {@code searches.tsv}, which python-chess answered, through the routes. */
class KnownAnswersTest {
    private static final Path DATA = Path.of(System.getProperty("plykit.shared"), "data");
    private static final Pattern FLAG = Pattern.compile("--(\\S+)(?: '([^']*)'| (?!--)(\\S+))?");

    @Test
    void theRoutesGiveTheKnownAnswersForPgnAndForAnIndexedArchive(@TempDir Path folder) throws IOException {
        assumeTrue(Files.isDirectory(DATA), "the shared games are not at " + DATA);
        var rowsByFile = Files.readAllLines(DATA.resolve("searches.tsv")).stream()
                .map(line -> line.split("\t"))
                .collect(Collectors.groupingBy(row -> row[0]));
        assertThat(rowsByFile).isNotEmpty();
        for (var rows : rowsByFile.entrySet()) {
            Path pgn = DATA.resolve("games/dev").resolve(rows.getKey());
            for (Path file : List.of(pgn, Site.indexed(pgn, folder))) {
                try (var site = new Site(file)) {
                    rows.getValue().forEach(row -> check(site, row));
                }
            }
        }
    }

    private static void check(Site site, String[] row) {
        String query = FLAG.matcher(row[2])
                .results()
                .map(flag -> flag.group(1) + "=" + encoded(flag.group(2) == null ? flag.group(3) : flag.group(2)))
                .collect(Collectors.joining("&"));
        String known = row[3] + " " + row[4];
        if (row[2].contains("~")) {
            assertThat(site.get("/api/collection/games?" + query).expect(400).get("filter"))
                    .isEqualTo("tag");
        } else if (row[1].equals("explore")) {
            // The usual page shares its search with the explorer, and any other has one of its own.
            for (String page : List.of("", "&limit=3")) {
                assertThat(explored(site.search("explore?" + query + page)))
                        .as(query + page)
                        .isEqualTo(known);
            }
        } else {
            JsonNode shared = site.search("games?" + query);
            JsonNode alone = site.search("games?" + query + "&limit=3");
            assertThat(List.of(listed(shared), listed(alone))).as(query).containsOnly(known);
            assertThat(shared.get("notes")).as(query).isEqualTo(alone.get("notes"));
        }
    }

    private static String encoded(String value) {
        return value == null ? "" : URLEncoder.encode(value, UTF_8);
    }

    private static String listed(JsonNode list) {
        return list.get("count")
                + list.get("games")
                        .valueStream()
                        .limit(3)
                        .map(game -> " " + game.get("game") + (game.get("ply").isNull() ? "" : ":" + game.get("ply")))
                        .collect(Collectors.joining());
    }

    private static String explored(JsonNode position) {
        return position.get("games")
                + position.get("moves")
                        .valueStream()
                        .limit(3)
                        .map(move -> Stream.of("san", "games", "white", "draws", "black")
                                .map(field -> move.get(field).asText())
                                .collect(Collectors.joining(":", " ", "")))
                        .collect(Collectors.joining());
    }
}
