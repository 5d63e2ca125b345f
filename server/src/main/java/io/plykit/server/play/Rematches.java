package io.plykit.server.play;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Offers;
import io.plykit.server.store.Player;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Offers, takes and declines rematches. Thread-safe.
 *
 * <p>Each offer in a finished game has a next game of its own, whose id follows from the offer's number. That game's
 * row settles every race: it is either joined or called off. Only then is the offer closed in the finished game, and if
 * a server dies in between, the next request closes it.
 */
public final class Rematches {
    /** A request is looked for in this many offers, from the one that it names. */
    private static final int MOST_OFFERS_SEARCHED = 10;

    private final Games games;

    public Rematches(Games games) {
        this.games = games;
    }

    /**
     * This player's seat in the game that follows a finished one. Whoever asks first is its host.
     *
     * @param number the offer that the player means to make or to take. If this player has made it, and it was called
     *     off, then the request is a repeat: it gets its old seat again, and makes no new offer.
     * @param ration runs before a game is made, and may refuse
     */
    public Lobby.Seat take(Match finished, String oldToken, @Nullable Integer number, Runnable ration) {
        int oldSeat = finished.catchUp().seatOf(Secrets.hash(oldToken));
        int seat = 3 - oldSeat;
        String token = nextToken(oldToken);
        Optional<Match> repeated = number == null ? Optional.empty() : hostedSince(finished.progress(), number, seat);
        if (repeated.isPresent()) {
            closeOfferIfCalledOff(finished, repeated.get().progress());
            return new Lobby.Seat(repeated.get(), seat, token);
        }
        while (true) {
            Progress last = finished.change(offer(oldSeat));
            Player player = player(last, oldSeat, token);
            Match next = nextGame(last, player, seat, ration);
            Progress seated = next.change((now, board, time) ->
                    now.header().hostSeat() == seat || now.status().calledOff()
                            ? now
                            : Actions.seat(player).apply(now, board, time));
            if (!seated.status().calledOff()) {
                return new Lobby.Seat(next, seat, token);
            }
            closeOfferIfCalledOff(finished, seated);
        }
    }

    /** Declines or withdraws the offer with this number, or without a number whichever stands. */
    public void refuse(Match finished, String oldToken, @Nullable Integer number, Runnable ration) {
        Progress last = finished.catchUp();
        int oldSeat = last.seatOf(Secrets.hash(oldToken));
        Offers offers = last.revision().rematches();
        if (offers.stands(Objects.requireNonNullElse(number, offers.made()))) {
            Match next = nextGame(last, player(last, oldSeat, nextToken(oldToken)), 3 - oldSeat, ration);
            GameStatus how = offers.standingSeat() == oldSeat ? GameStatus.CANCELLED : GameStatus.DECLINED;
            closeOfferIfCalledOff(finished, next.change(Actions.callOff(how)));
        }
    }

    /** If this game is a rematch that was called off, its offer no longer stands in the game before it. */
    public void closeOfferIfCalledOff(Progress game) {
        String before = game.header().rematchOf();
        if (before != null && game.status().calledOff()) {
            closeOfferIfCalledOff(games.find(before), game);
        }
    }

    private static void closeOfferIfCalledOff(Match finished, Progress next) {
        if (!next.status().calledOff()) {
            return;
        }
        finished.change((now, board, time) -> {
            Offers offers = now.revision().rematches();
            if (offers.standingSeat() == 0
                    || !idOf(now, offers.made()).equals(next.header().id())) {
                return now;
            }
            Offers closed = next.status().equals(GameStatus.DECLINED) ? offers.declined() : offers.cleared();
            return now.revised(now.revision().withRematches(closed));
        });
    }

    private static Action offer(int seat) {
        return (now, board, time) -> {
            if (!now.status().ended()) {
                throw new Refusal(409, "The game has not ended.");
            } else if (!now.joined()) {
                throw new Refusal(409, "Nobody joined this game, so there is nobody to play again.");
            }
            Offers offers = now.revision().rematches();
            return offers.standingSeat() == 0 ? now.revised(now.revision().withRematches(offers.madeBy(seat))) : now;
        };
    }

    /** The first next game, from that of offer {@code number} on, whose host has this seat. */
    private Optional<Match> hostedSince(Progress last, int number, int seat) {
        var ids = IntStream.rangeClosed(number, last.revision().rematches().made())
                .limit(MOST_OFFERS_SEARCHED)
                .mapToObj(each -> idOf(last, each))
                .toList();
        return games.rowsOf(ids).stream()
                .filter(game -> game.header().hostSeat() == seat)
                .findFirst()
                .map(game -> games.findCurrent(game.header().id()));
    }

    /** The game of the latest offer. If there is none yet, this player becomes its host. */
    private Match nextGame(Progress last, Player player, int seat, Runnable ration) {
        GameHeader old = last.header();
        String id = idOf(last, last.revision().rematches().made());
        // Nobody is given this invite, so only the last game's other player can take the free seat.
        byte[] invite = Secrets.hash(Secrets.random());
        int untimedSeat = old.untimedSeat() == 0 ? 0 : 3 - old.untimedSeat();
        return games.createOnce(
                new GameHeader(id, old.setup(), Instant.now(), invite, player, seat, untimedSeat, old.id()), ration);
    }

    /** Stored games have ids that were derived in this way, so it cannot change. */
    private static String idOf(Progress last, int number) {
        String purpose = number == 1 ? "rematch id" : "rematch id " + number;
        return Secrets.derive(purpose, HexFormat.of().formatHex(last.header().inviteHash()));
    }

    private static String nextToken(String oldToken) {
        return Secrets.derive("rematch", oldToken);
    }

    private static Player player(Progress last, int oldSeat, String token) {
        Player before = oldSeat == last.header().hostSeat()
                ? last.header().host()
                : Objects.requireNonNull(last.revision().guest());
        return new Player(Secrets.hash(token), before.name());
    }
}
