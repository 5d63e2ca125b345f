package io.plykit.chess.pgn;

import io.plykit.chess.pgn.syntax.TagText;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A game's tags in their order. Names that differ only in case are one name, which keeps its first spelling. */
final class Tags {
    private record Tag(String name, EncodedText value) {}

    private final Map<String, Tag> byLowerCaseName = new LinkedHashMap<>();

    Tags copy() {
        var copy = new Tags();
        copy.byLowerCaseName.putAll(byLowerCaseName);
        return copy;
    }

    /** Sets a value as it is written between the quotes. */
    void put(String name, EncodedText value) {
        byLowerCaseName.merge(
                name.toLowerCase(Locale.ROOT), new Tag(name, value), (first, later) -> new Tag(first.name, value));
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(byLowerCaseName.get(name.toLowerCase(Locale.ROOT)))
                .map(tag -> TagText.unescape(tag.value.decode()));
    }

    Set<String> names() {
        var names = new LinkedHashSet<String>();
        byLowerCaseName.values().forEach(tag -> names.add(tag.name));
        return Collections.unmodifiableSet(names);
    }
}
