package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.index.segment.GameEvents;
import io.plykit.chess.index.segment.PositionLookup;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.SquaresLookup;
import io.plykit.chess.search.position.Requirement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How the index narrows games by a {@link Requirement}. It is immutable, and serves a whole search. */
interface RequirementLookup {
    /** Each look-up of pieces takes some milliseconds to prepare, so an expression gets only so many. */
    int MOST_LOOKUPS = 32;

    RequirementLookup NONE = (segment, among) -> (BitSet) among.clone();

    /** Those of some games that may meet the requirement, in a new set. */
    BitSet in(Segment segment, BitSet among);

    static RequirementLookup of(Requirement requirement) {
        return of(requirement, new HashMap<>());
    }

    private static RequirementLookup of(Requirement requirement, Map<Requirement, RequirementLookup> made) {
        if (requirement instanceof Requirement.AllOf all) {
            return allOf(all.parts().stream().map(part -> of(part, made)).toList());
        } else if (requirement instanceof Requirement.AnyOf any) {
            return anyOf(any.parts().stream().map(part -> of(part, made)).toList());
        } else if (made.size() < MOST_LOOKUPS) {
            return made.computeIfAbsent(requirement, RequirementLookup::ofOne);
        }
        return made.getOrDefault(requirement, NONE);
    }

    private static RequirementLookup allOf(List<RequirementLookup> parts) {
        return (segment, among) -> {
            var left = (BitSet) among.clone();
            for (int i = 0; i < parts.size() && !left.isEmpty(); i++) {
                left = parts.get(i).in(segment, left);
            }
            return left;
        };
    }

    private static RequirementLookup anyOf(List<RequirementLookup> parts) {
        return (segment, among) -> {
            var unmet = (BitSet) among.clone();
            for (int i = 0; i < parts.size() && !unmet.isEmpty(); i++) {
                unmet.andNot(parts.get(i).in(segment, unmet));
            }
            unmet.xor(among);
            return unmet;
        };
    }

    private static RequirementLookup ofOne(Requirement requirement) {
        if (requirement instanceof Requirement.Stood stood) {
            return new SquaresLookup(stood.color(), stood.role(), stood.squares())::in;
        } else if (requirement instanceof Requirement.Fits fits) {
            var lookup = new PositionLookup(new PositionGoal(fits.pattern(), false), 1, board -> true);
            return (segment, among) -> {
                PositionLookup.Found found = lookup.in(segment, among);
                found.possible().or(found.certain());
                return found.possible();
            };
        } else if (requirement instanceof Requirement.Promotes promotes) {
            return (segment, among) -> segment.mayPromote(promotes.color(), among);
        }
        var event = (Requirement.HasEvent) requirement;
        return (segment, among) -> both(GameEvents.gamesWith(segment, event.color(), event.event()), among);
    }

    private static BitSet both(BitSet changed, BitSet other) {
        changed.and(other);
        return changed;
    }
}
