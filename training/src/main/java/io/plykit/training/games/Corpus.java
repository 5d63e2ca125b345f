package io.plykit.training.games;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.pgn.PgnGame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The training games in memory, each once. A file whose name begins with "otb" holds tournament games. */
public final class Corpus {
    private static final Board STANDARD = StartPositions.standard();
    private static final int SURELY_UNIQUE_PLIES = 30;

    /** One game: packed moves, and for each a clock in milliseconds or -1. Without clocks that array is empty. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Sample(
            Board start, short[] moves, long[] clocks, Result result, boolean online, String timeControl) {}

    private final List<Sample> games = new ArrayList<>();
    private final Set<Long> seen = new HashSet<>();

    public static Corpus read(Path folder) throws IOException {
        var corpus = new Corpus();
        for (Path file : TrainingGames.files(folder)) {
            boolean online = !file.getFileName().toString().startsWith("otb");
            TrainingGames.forEach(file, game -> corpus.add(game, online));
        }
        return corpus;
    }

    private void add(PgnGame pgn, boolean online) {
        Game game = pgn.game();
        Board start = Bridge.board(game.startPosition());
        short[] moves = new short[game.plies()];
        Board board = start.copy();
        long identity = 0;
        int ply = 0;
        for (Move move : game.moves()) {
            moves[ply] = (short) Bridge.packed(board, move);
            if (moves[ply] == Moves.NULL) {
                return;
            }
            identity = identity * 1_000_003 + moves[ply];
            board.play(moves[ply++]);
        }
        long[] clocks = game.clocks().stream().anyMatch(Optional::isPresent)
                ? game.clocks().stream()
                        .mapToLong(clock -> clock.map(Duration::toMillis).orElse(-1L))
                        .toArray()
                : new long[0];
        if (moves.length < SURELY_UNIQUE_PLIES || seen.add(identity)) {
            String timeControl =
                    clocks.length == 0 ? "" : pgn.tag("TimeControl").orElse("");
            Board shared = StartPositions.isStandard(start) ? STANDARD : start;
            games.add(new Sample(shared, moves, clocks, game.result(), online, timeControl));
        }
    }

    public List<Sample> games() {
        return games;
    }

    /** One pass in a seeded order. Online games are the fewer, so each may come several times. */
    public List<Sample> shuffled(long seed, int onlineRepeats) {
        var pass = new ArrayList<Sample>();
        for (Sample game : games) {
            pass.addAll(Collections.nCopies(game.online() ? onlineRepeats : 1, game));
        }
        Collections.shuffle(pass, new Random(seed));
        return pass;
    }
}
