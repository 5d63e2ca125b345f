package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.MutableCells;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Key;
import io.plykit.tictactoe.solver.resources.Table;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes each kind of {@link Defence}, and remembers those that took a search. If a proof is being written, it gets a
 * step for each as it is made, and a remembered defence is the number of its step. Threads may share it.
 */
public final class Defences {
    /** One way to answer the attacker: a reply, and the defence that follows. It serves for any move off their cells. */
    record Option(int reply, Defence then) {
        Cells zone() {
            return then.zone().with(reply);
        }
    }

    /** A dominated move, and a cell that dominates it and has an answer. */
    record StandIn(int move, int substitute) {}

    /** A position's key in the table, and the symmetry that turns it into the form which the key describes. */
    record Form(Key key, int symmetry) {}

    /** What an earlier search of a position gave: null if it failed. */
    record Remembered(@Nullable Defence defence) {}

    final Symmetries symmetries;

    /** The value is | zone as it was found, or no cells after a failure (2 longs) | step (61) | symmetry (3) |. */
    private final Table table;

    private final @Nullable ToIntFunction<String> proof;

    /** A proof takes the text of a step, and returns its number. */
    public Defences(Symmetries symmetries, long tableBytes, @Nullable ToIntFunction<String> proof) {
        this.symmetries = symmetries;
        this.table = new Table(tableBytes, 3);
        this.proof = proof;
    }

    Defence paired(Pairing pairing) {
        return proof == null ? new Defence(pairing.cells(), "") : withPairs(pairing.pairs(), Defence.NOTHING);
    }

    /** A defence with some more pairs, which lie outside its zone. */
    Defence withPairs(List<Cells> pairs, Defence defence) {
        var zone = new MutableCells(defence.zone());
        pairs.forEach(zone::addAll);
        return new Defence(zone.toCells(), proof == null ? "" : defence.text() + text(pairs));
    }

    /** The defence of lines that are light enough for Erdos and Selfridge's strategy. */
    Defence byWeights(OpenLines lines, Cells live) {
        return step(
                live,
                () -> "weights"
                        + text(IntStream.range(0, lines.count())
                                .mapToObj(lines::get)
                                .toList()));
    }

    Option mirrored(int symmetry, Option option) {
        return new Option(symmetries.map(symmetry, option.reply()), mirrored(symmetry, option.then()));
    }

    private Defence mirrored(int symmetry, Defence defence) {
        return symmetry == 0
                ? defence
                : step(symmetries.map(symmetry, defence.zone()), () -> "mirror " + symmetry + defence.text());
    }

    Defence byReplies(List<Option> options, List<StandIn> standIns, Cells zone) {
        return step(zone, () -> {
            var text = new StringJoiner("; ", "replies ", "");
            options.forEach(option -> text.add(option.reply() + option.then().text()));
            standIns.forEach(standIn -> text.add(standIn.move() + ">" + standIn.substitute()));
            return text.toString();
        });
    }

    private Defence step(Cells zone, Supplier<String> text) {
        return new Defence(zone, proof == null ? "" : " #" + proof.applyAsInt(text.get()));
    }

    private static String text(List<Cells> sets) {
        var text = new StringBuilder();
        sets.forEach(set -> set.appendTo(text.append(' ')));
        return text.toString();
    }

    /** The form with the least image of the live cells, or among those the least key. */
    Form form(OpenLines lines, Cells live) {
        int least = 0;
        Cells leastImage = live;
        for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
            Cells image = symmetries.map(symmetry, live);
            if (image.precedes(leastImage)
                    || (image.equals(leastImage)
                            && lines.key(symmetries, symmetry).first()
                                    < lines.key(symmetries, least).first())) {
                least = symmetry;
                leastImage = image;
            }
        }
        return new Form(lines.key(symmetries, least), least);
    }

    /** Remembers a failure, or a defence that {@link #byReplies} made. */
    void remember(Form form, @Nullable Defence defence, long work) {
        Cells zone = defence == null ? Cells.NONE : defence.zone();
        long step = defence == null || proof == null
                ? 0
                : Long.parseLong(defence.text().substring(" #".length()));
        table.put(form.key(), work, zone.low(), zone.high(), (step << 3) | form.symmetry());
    }

    @Nullable
    Remembered recall(Form form) {
        long[] value = table.get(form.key());
        if (value == null) {
            return null;
        }
        var found = new Defence(new Cells(value[0], value[1]), proof == null ? "" : " #" + (value[2] >> 3));
        if (found.zone().isEmpty()) {
            return new Remembered(null);
        }
        int foundUnder = (int) value[2] & 7;
        return new Remembered(
                foundUnder == form.symmetry()
                        ? found
                        : mirrored(Symmetries.inverse(form.symmetry()), mirrored(foundUnder, found)));
    }
}
