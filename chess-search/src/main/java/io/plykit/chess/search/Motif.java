package io.plykit.chess.search;

import io.plykit.chess.search.where.Motifs;
import java.util.List;

/** A name that stands for an expression of the filter {@code where}, such as {@code greek-gift}. It is immutable. */
public final class Motif {
    private final String name;
    private final Motifs.Definition definition;

    private Motif(String name, Motifs.Definition definition) {
        this.name = name;
        this.definition = definition;
    }

    /** Returns those that ship with plykit. */
    public static List<Motif> all() {
        return Motifs.all().entrySet().stream()
                .map(entry -> new Motif(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Returns the text file that defines them all. */
    public static String definitions() {
        return Motifs.text();
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns a sentence on what it finds, from White's side. */
    public String description() {
        return definition.description();
    }

    /** Returns what it stands for. */
    public String expression() {
        return definition.expression();
    }
}
