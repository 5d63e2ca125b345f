package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Codes the players' names: as the last opponent, by how recently they played, or else letter by letter. */
final class Players {
    private static final int MOST_RECENT = 1 << 12;
    private static final int RECENT = 0;
    private static final int NEW = 1;
    private static final int LAST_OPPONENT = 2;

    /** This game's players, White first. One whom it does not name is nobody in particular. */
    final Party[] sides = {new Party(""), new Party("")};

    private final Streams streams;
    private final Map<String, Party> byName = new HashMap<>();

    /** The latest last. */
    private final List<Party> recent = new ArrayList<>();

    private final boolean[] named = new boolean[2];
    private int outcomes;
    private int lastRanks;

    Players(Streams streams) {
        this.streams = streams;
    }

    void begin() {
        named[0] = false;
        named[1] = false;
    }

    String code(int side, String given) {
        Party expected = named[1 - side] ? sides[1 - side].opponent : null;
        Party known = streams.decoding ? null : byName.get(given);
        int index = known == null ? -1 : recent.lastIndexOf(known);
        int way = index < 0 ? NEW : known == expected ? LAST_OPPONENT : RECENT;
        Numbers model = streams.tags;
        int topic = 2 * side + (expected == null ? 0 : 1);
        way = model.about(Topic.PLAYER.of(topic), outcomes & 63, (outcomes & 15) + 16 * (lastRanks & 15))
                .choice(way, expected == null ? 2 : 3);
        outcomes = outcomes << 2 | way;
        Party player;
        if (way == NEW) {
            player = byName.computeIfAbsent(streams.names.code(model.coder, Topic.PLAYER.id(), given), Party::new);
        } else {
            player = way == LAST_OPPONENT && expected != null ? expected : byRank(side, recent.size() - 1 - index);
        }
        promote(player, way);
        sides[side] = player;
        named[side] = true;
        if (named[1 - side]) {
            sides[0].opponent = sides[1];
            sides[1].opponent = sides[0];
        }
        return player.name;
    }

    private Party byRank(int side, int given) {
        long rank = streams.tags
                .about(Topic.PLAYER_RANK.of(side), (lastRanks & 15) + 16 * (outcomes & 15), lastRanks & 0xFFF)
                .natural(given, 3);
        if (rank >= recent.size()) {
            throw new IllegalArgumentException("it refers to a player that it has not named");
        }
        lastRanks = lastRanks << 4 | Numbers.width(rank);
        return recent.get(recent.size() - 1 - (int) rank);
    }

    private void promote(Party player, int way) {
        int index = way == NEW ? -1 : recent.lastIndexOf(player);
        if (index >= 0) {
            recent.remove(index);
        } else if (recent.size() == MOST_RECENT) {
            recent.subList(0, MOST_RECENT / 8).clear();
        }
        recent.add(player);
    }
}
