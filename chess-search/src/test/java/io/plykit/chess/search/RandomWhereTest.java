package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.chess.search.RandomExpressions.Term;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random expressions, with every option of the position filters, find what the plain evaluator finds. */
class RandomWhereTest {
    private static final int SEARCHES = Integer.getInteger("plykit.searches", 150);

    @TempDir
    Path folder;

    private record Options(boolean eitherColor, boolean variations, boolean atEnd) {}

    private static List<PgnMove> randomLine(Random random, Position start, int plies, int nesting) {
        var line = new ArrayList<PgnMove>();
        for (Position position = start;
                line.size() < plies && !position.legalMoves().isEmpty(); ) {
            Move move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            PgnMove annotated = PgnMove.of(move);
            while (nesting > 0 && random.nextInt(8) == 0) {
                annotated = annotated.withVariation(randomLine(random, position, 1 + random.nextInt(6), nesting - 1));
            }
            line.add(annotated);
            position = position.play(move);
        }
        return line;
    }

    @Test
    void everyFormatAgreesWithThePlainEvaluator() throws IOException {
        var random = new Random(5);
        var text = new StringBuilder(new RandomGames(3).next(30));
        for (int i = 0; i < 6; i++) {
            text.append(PgnGame.of(Position.start(), randomLine(random, Position.start(), 24, 2), Result.DRAW))
                    .append('\n');
        }
        Path pgn = Files.writeString(folder.resolve("games.pgn"), text);
        Path archive = folder.resolve("games.plyz");
        new Packer()
                .withLevel(Level.INDEXED)
                .append(new ByteArrayInputStream(text.toString().getBytes(UTF_8)), archive);
        List<NaiveGame> games = NaiveGame.readAll(text.toString()).stream()
                .filter(NaiveGame::isReadable)
                .toList();
        List<List<NaiveLine>> lines = games.stream().map(NaiveLine::allOf).toList();
        List<List<NaiveLine>> images = lines.stream()
                .map(all -> all.stream().map(NaiveLine::mirrored).toList())
                .toList();

        Path withIndex = Files.copy(archive, folder.resolve("with-index.plyz"));
        new Indexer().update(withIndex);

        int telling = 0;
        try (GameCollection collection = GameCollection.open(pgn, archive, withIndex)) {
            for (int seed = 0; seed < SEARCHES; seed++) {
                var expressions = new RandomExpressions(seed);
                var options = new Options(random.nextInt(3) == 0, random.nextInt(3) == 0, random.nextInt(8) == 0);
                List<Term> terms = seed % 6 == 0
                        ? List.of(expressions.whole(), expressions.whole())
                        : List.of(expressions.whole());
                boolean isNegated = seed % 6 == 1;
                Query query = queryOf(terms, isNegated, options);

                var expected = new ArrayList<String>();
                for (int game = 0; game < games.size(); game++) {
                    OptionalInt ply = plyOf(terms, lines.get(game), images.get(game), options);
                    if (ply.isPresent() != isNegated) {
                        expected.add(games.get(game).number() + (isNegated ? "" : ":" + ply.getAsInt()));
                    }
                }
                telling += expected.isEmpty() || expected.size() == games.size() ? 0 : 1;
                for (int file = 0; file < 3; file++) {
                    var found = new ArrayList<String>();
                    collection.inFile(file).list(query, match -> found.add(Queries.describe(match)));
                    assertThat(found).as("%s in file %d", query.key, file).isEqualTo(expected);
                    assertThat(collection.inFile(file).count(query)).isEqualTo(expected.size());
                }
            }
        }
        assertThat(telling).isGreaterThan(SEARCHES / 3);
    }

    /** Two terms are searched apart. */
    private static Query queryOf(List<Term> terms, boolean isNegated, Options options) {
        Query query = Query.all()
                .with("either-color", "" + options.eitherColor)
                .with("variations", "" + options.variations)
                .with("apart", "" + (terms.size() > 1));
        for (Term term : terms) {
            query = query.with(isNegated ? "not-where" : "where", term.text());
        }
        return options.atEnd ? query.with("at", "end") : query;
    }

    /** A place in the main line goes before any in a variation. */
    private record Place(int ply, boolean inVariation) {
        int rank() {
            return ply + (inVariation ? 1_000_000 : 0);
        }
    }

    private static OptionalInt plyOf(List<Term> terms, List<NaiveLine> lines, List<NaiveLine> images, Options options) {
        Place best = null;
        for (List<NaiveLine> shown : options.eitherColor ? List.of(lines, images) : List.of(lines)) {
            Place last = new Place(-1, false);
            for (Term term : terms) {
                Place place = placeOf(term, shown, options);
                boolean isLater = place != null
                        && last != null
                        && (place.ply > last.ply || (place.ply == last.ply && place.inVariation));
                last = place == null ? null : isLater ? place : last;
            }
            best = best == null || (last != null && last.rank() < best.rank()) ? last : best;
        }
        return best == null ? OptionalInt.empty() : OptionalInt.of(best.ply);
    }

    private static Place placeOf(Term term, List<NaiveLine> lines, Options options) {
        OptionalInt ply = plies(term, lines.get(0), options).findFirst();
        if (ply.isPresent()) {
            return new Place(ply.getAsInt(), false);
        } else if (options.variations) {
            ply = lines.stream()
                    .flatMapToInt(line -> plies(term, line, options))
                    .min();
        }
        return ply.isPresent() ? new Place(ply.getAsInt(), true) : null;
    }

    private static IntStream plies(Term term, NaiveLine line, Options options) {
        int positions = line.boards().size();
        return IntStream.range(options.atEnd ? positions - 1 : 0, positions).filter(ply -> term.holds(line, ply));
    }
}
