package io.plykit.server.store;

import java.io.IOException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The games on disk. Thread-safe. Reads and writes fail with {@link StoreUnavailable} while the database is away. */
public final class Store implements AutoCloseable {
    private final Database database;
    private final Peers peers;
    private final ServiceClock clock;
    private final GroupCommit writer;

    /**
     * Connects, and brings the schema up to date.
     *
     * @param time stands in for the database's clock and this machine's, or null
     */
    public Store(String jdbcUrl, @Nullable InstantSource time) throws IOException {
        database = Database.open(jdbcUrl);
        peers = new Peers(database);
        clock = new ServiceClock(database.dialect(), time);
        try {
            clock.accept(database.run(clock::read));
        } catch (StoreUnavailable e) {
            database.close();
            throw new IOException("cannot read the database", e);
        }
        writer = new GroupCommit(database, peers, clock);
    }

    /**
     * Completes with true once the change is on disk, or with false if it was not stored. Then another change came
     * first, or the game cannot take this one yet: its row is locked, or its clock needs a {@link #tick()}. All writes
     * complete on one thread, so what depends on it must not block.
     */
    public CompletableFuture<Boolean> write(Change change) {
        return writer.write(change);
    }

    /** Waits for a future of {@link #write}, and throws its failure. */
    public static <T> T await(CompletableFuture<T> written) {
        try {
            return written.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** A game, with its moves from {@code fromPly} on. */
    public Optional<StoredGame> read(String id, int fromPly) {
        return database.run(connection -> GameReads.game(connection, id, fromPly));
    }

    /** Those of these games that exist, without their moves. */
    public List<StoredGame> readWithoutMoves(List<String> ids) {
        return database.run(connection -> {
            var games = new ArrayList<StoredGame>();
            for (String id : ids) {
                GameReads.game(connection, id, Integer.MAX_VALUE).ifPresent(games::add);
            }
            return games;
        });
    }

    public ServiceClock clock() {
        return clock;
    }

    /** Advances the {@link #clock()}, and returns its time once that is on disk. So it also shows that writes work. */
    public long tick() {
        await(writer.tick());
        return clock.stored();
    }

    /** When the next flag is due, if any game's clock is running. */
    public Optional<Long> firstDeadline() {
        return database.run(GameReads::firstDeadline);
    }

    /** The ids of games whose deadline is no later than {@code time}, the most overdue first. */
    public List<String> overdue(long time, int most) {
        return database.run(connection -> GameReads.overdue(connection, time, most));
    }

    /**
     * Reports the games that other servers change, and those whose write failed but may have been stored.
     *
     * @param anyChanged runs whenever reports may have been missed, and when clocks have been held
     */
    public void listen(Consumer<String> changed, Runnable anyChanged) {
        peers.listen(changed, anyChanged);
    }

    public long commits() {
        return writer.commits();
    }

    @Override
    public void close() {
        peers.close();
        writer.close();
        database.close();
    }
}
