package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Codes the players' names: as the last opponent, by how recently they played, or else letter by letter. */
final class PlayerNames {
    private static final int MOST_RECENT = 1 << 12;
    private static final int RECENT = 0;
    private static final int NEW = 1;
    private static final int LAST_OPPONENT = 2;

    /** This game's players, White first. One whom it does not name is nobody in particular. */
    final PlayerOrEvent[] sides = {new PlayerOrEvent(""), new PlayerOrEvent("")};

    private final BlockCoders streams;
    private final Map<String, PlayerOrEvent> byName = new HashMap<>();

    /** The latest last. */
    private final List<PlayerOrEvent> recent = new ArrayList<>();

    private final boolean[] named = new boolean[2];
    private int outcomes;
    private int lastRanks;

    PlayerNames(BlockCoders streams) {
        this.streams = streams;
    }

    void begin() {
        named[0] = false;
        named[1] = false;
    }

    String code(int side, String given) {
        PlayerOrEvent expected = named[1 - side] ? sides[1 - side].opponent : null;
        PlayerOrEvent known = streams.decoding ? null : byName.get(given);
        int index = known == null ? -1 : recent.lastIndexOf(known);
        int way = index < 0 ? NEW : known == expected ? LAST_OPPONENT : RECENT;
        NumberModel model = streams.tags;
        int topic = 2 * side + (expected == null ? 0 : 1);
        way = model.about(SymbolTopic.PLAYER.of(topic), outcomes & 63, (outcomes & 15) + 16 * (lastRanks & 15))
                .choice(way, expected == null ? 2 : 3);
        outcomes = outcomes << 2 | way;
        PlayerOrEvent player;
        if (way == NEW) {
            player = byName.computeIfAbsent(
                    streams.names.code(model.coder, SymbolTopic.PLAYER.id(), given), PlayerOrEvent::new);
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

    private PlayerOrEvent byRank(int side, int given) {
        long rank = streams.tags
                .about(SymbolTopic.PLAYER_RANK.of(side), (lastRanks & 15) + 16 * (outcomes & 15), lastRanks & 0xFFF)
                .natural(given, 3);
        if (rank >= recent.size()) {
            throw new IllegalArgumentException("it refers to a player that it has not named");
        }
        lastRanks = lastRanks << 4 | NumberModel.width(rank);
        return recent.get(recent.size() - 1 - (int) rank);
    }

    private void promote(PlayerOrEvent player, int way) {
        int index = way == NEW ? -1 : recent.lastIndexOf(player);
        if (index >= 0) {
            recent.remove(index);
        } else if (recent.size() == MOST_RECENT) {
            recent.subList(0, MOST_RECENT / 8).clear();
        }
        recent.add(player);
    }
}
