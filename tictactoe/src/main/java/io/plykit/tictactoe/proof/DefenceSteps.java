package io.plykit.tictactoe.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps that build a {@link Defence}. Each works out what its defence blocks, so a proof cannot overstate it. */
final class DefenceSteps {
    /** Erdos and Selfridge's weights count in units of which this many make one. */
    private static final long ONE = 1L << 40;

    private final Rules rules;
    /** The pairs seen so far, as {@code a,b}, and the defences of earlier steps, as {@code #step}. */
    private final Map<String, Defence> parts = new HashMap<>();

    DefenceSteps(Rules rules) {
        this.rules = rules;
    }

    void remember(int step, Defence defence) {
        parts.put("#" + step, defence);
    }

    /** Defences with disjoint zones combine: the defender answers in the zone where the attacker has just played. */
    Defence combine(List<String> words) {
        var all = new Defence(new BitSet(), new BitSet());
        for (String word : words) {
            Defence part = parts.computeIfAbsent(word, this::pair);
            if (part.zone().intersects(all.zone())) {
                throw new Flaw(word + " shares a cell with another part of its defence");
            }
            all.zone().or(part.zone());
            all.blocked().or(part.blocked());
        }
        return all;
    }

    /** If the attacker takes one cell of a pair, the defender takes the other. */
    private Defence pair(String word) {
        if (word.startsWith("#")) {
            throw Flaw.unexpected(word, "an earlier step that gives a defence");
        }
        int[] cells = cells(word);
        if (cells.length != 2) {
            throw Flaw.unexpected(word, "a pair of different cells");
        }
        return new Defence(setOf(IntStream.of(cells)), rules.linesHolding(cells));
    }

    /**
     * Erdos and Selfridge: a defender who is to move keeps the attacker from filling any of some sets, if their
     * weights sum to less than one, where a set that lacks j cells weighs 2^-j. That must hold after any first move.
     */
    Defence weights(List<String> words) {
        var defence = new Defence(new BitSet(), new BitSet());
        long sum = 0;
        var rises = new long[rules.cells];
        for (String word : words) {
            int[] set = cells(word);
            long weight = Math.max(1, ONE >> Math.min(set.length, Long.SIZE - 1));
            sum += weight;
            for (int cell : set) {
                rises[cell] += weight;
                defence.zone().set(cell);
                Flaw.unless(sum < ONE, "the weights sum to one or more");
            }
            defence.blocked().or(rules.linesHolding(set));
        }
        Flaw.unless(sum + Arrays.stream(rises).max().orElse(0) < ONE, "a move brings the weights to one or more");
        return defence;
    }

    /** A symmetry of the board turns a defence into another. */
    Defence mirror(List<String> words) {
        Flaw.unless(!words.isEmpty(), "it names no symmetry");
        int[] image = rules.symmetries[Flaw.number(words.get(0), "a symmetry", 0, rules.symmetries.length - 1)];
        Defence original = combine(words.subList(1, words.size()));
        var blocked = new BitSet();
        original.blocked().stream()
                .mapToObj(line -> IntStream.of(rules.lines.get(line)).map(cell -> image[cell]))
                .forEach(cells -> blocked.or(rules.linesHolding(cells.toArray())));
        return new Defence(setOf(original.zone().stream().map(cell -> image[cell])), blocked);
    }

    /**
     * Each option is a reply and the defence that follows it, and answers every move on a cell that it does not use.
     * A stand-in {@code a>b} answers a move on a as one on b, and then plays b wherever that option would play a.
     */
    Defence replies(String text) {
        var zone = new BitSet();
        BitSet usedByAll = setOf(IntStream.range(0, rules.cells));
        BitSet blocked = rules.linesHolding();
        var standIns = new ArrayList<String>();
        for (String option : text.split("; ", -1)) {
            if (option.contains(">")) {
                standIns.add(option);
                continue;
            }
            List<String> words = Arrays.asList(option.split(" ", -1));
            int reply = rules.cell(words.get(0));
            Defence answer = combine(words.subList(1, words.size()));
            answer.zone().set(reply);
            answer.blocked().or(rules.linesHolding(reply));
            zone.or(answer.zone());
            usedByAll.and(answer.zone());
            blocked.and(answer.blocked());
        }
        var unanswered = (BitSet) usedByAll.clone();
        for (String standIn : standIns) {
            int move = rules.cell(standIn.substring(0, standIn.indexOf('>')));
            int substitute = rules.cell(standIn.substring(standIn.indexOf('>') + 1));
            Flaw.unless(!usedByAll.get(substitute), "no option answers the stand-in " + substitute);
            BitSet lost = rules.linesHolding(move);
            lost.andNot(rules.linesHolding(substitute));
            blocked.andNot(lost);
            zone.set(substitute);
            unanswered.clear(move);
        }
        Flaw.unless(unanswered.isEmpty(), "it has no reply to a move on cell " + unanswered.nextSetBit(0));
        return new Defence(zone, standIns.isEmpty() ? blocked : withOverlapping(blocked, zone));
    }

    /** A line is also blocked if it holds all the zone's cells of a blocked line. */
    private BitSet withOverlapping(BitSet blocked, BitSet zone) {
        var all = new BitSet();
        blocked.stream()
                .mapToObj(line -> IntStream.of(rules.lines.get(line)).filter(zone::get))
                .forEach(cells -> all.or(rules.linesHolding(cells.toArray())));
        return all;
    }

    private int[] cells(String word) {
        return Stream.of(word.split(",", -1)).mapToInt(rules::cell).distinct().toArray();
    }

    private static BitSet setOf(IntStream numbers) {
        return numbers.collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
