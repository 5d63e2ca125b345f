package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Random games in an archive whose index has several segments, of which the first has several blocks. */
final class IndexedGames {
    final Path archive;
    final Path index;
    final List<NaiveGame> games;

    IndexedGames(Path folder, long seed, int... appends) throws IOException {
        archive = folder.resolve("games-" + seed + ".plyz");
        index = folder.resolve("games-" + seed + ".plyz.idx");
        var random = new RandomGames(seed);
        var text = new StringBuilder();
        for (int i = 0; i < appends.length; i++) {
            String part = random.next(appends[i]);
            text.append(part);
            append(part, archive);
            if (i == Math.min(2, appends.length - 1)) {
                new Indexer().update(archive);
            }
        }
        games = NaiveGame.readAll(text.toString());
    }

    static void append(String pgn, Path archive) throws IOException {
        new Packer().withLevel(Level.INDEXED).append(new ByteArrayInputStream(pgn.getBytes(UTF_8)), archive);
    }

    /** All that a user sees of a search: its count, its list, a page, and the notes on each. */
    static List<Object> answer(Search search, Query query) throws IOException {
        var answer = new ArrayList<Object>();
        Search noting = search.withNotes(answer::add);
        answer.add(noting.count(query));
        answer.add(noting.list(query, match -> answer.add(Queries.describe(match))));
        Page page = noting.page(query, 3, 7);
        page.games().forEach(match -> answer.add(Queries.describe(match)));
        answer.add(page.total());
        return answer;
    }
}
