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

    /** This game's players, White first. If the game does not name one, the previous game's player stays here. */
    final PlayerOrEvent[] sides = {new PlayerOrEvent(""), new PlayerOrEvent("")};

    private final BlockCoders coders;
    private final Map<String, PlayerOrEvent> byName = new HashMap<>();

    /** The players of recent games, oldest first. */
    private final List<PlayerOrEvent> recent = new ArrayList<>();

    private final boolean[] named = new boolean[2];
    /** How the last names were coded, two bits each and the latest lowest. */
    private int recentWays;
    /** How many bits the last ranks among the recent players had, four bits each and the latest lowest. */
    private int lastRanks;

    PlayerNames(BlockCoders coders) {
        this.coders = coders;
    }

    void begin() {
        named[0] = false;
        named[1] = false;
    }

    String code(int side, String given) {
        PlayerOrEvent expected = named[1 - side] ? sides[1 - side].opponent : null;
        PlayerOrEvent known = coders.decoding ? null : byName.get(given);
        int index = known == null ? -1 : recent.lastIndexOf(known);
        int way = index < 0 ? NEW : known == expected ? LAST_OPPONENT : RECENT;
        NumberModel model = coders.tags;
        int topic = 2 * side + (expected == null ? 0 : 1);
        way = model.about(SymbolTopic.PLAYER.of(topic), recentWays & 63, (recentWays & 15) + 16 * (lastRanks & 15))
                .choice(way, expected == null ? 2 : 3);
        recentWays = recentWays << 2 | way;
        PlayerOrEvent player;
        if (way == NEW) {
            player = byName.computeIfAbsent(
                    coders.names.code(model.coder, SymbolTopic.PLAYER.id(), given), PlayerOrEvent::new);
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
        long rank = coders.tags
                .about(SymbolTopic.PLAYER_RANK.of(side), (lastRanks & 15) + 16 * (recentWays & 15), lastRanks & 0xFFF)
                .natural(given, 3);
        if (rank >= recent.size()) {
            throw new IllegalArgumentException("it refers to a player that it has not named");
        }
        lastRanks = lastRanks << 4 | NumberModel.width(rank);
        return recent.get(recent.size() - 1 - (int) rank);
    }

    /** Makes a player the most recent one. */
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
