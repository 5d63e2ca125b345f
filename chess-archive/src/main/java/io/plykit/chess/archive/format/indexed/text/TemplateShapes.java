package io.plykit.chess.archive.format.indexed.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a group's templates hold besides tags, moves and results. Each template is looked at once. */
final class TemplateShapes {
    /** From the simplest to the most general. */
    enum Shape {
        /** Only well-formed tags, or only white space, a move's number and a move or the result. */
        BARE,
        /** Also comments of one line, in which any clock is a placeholder. */
        COMMENTED,
        /** Anything else, which only the PGN parser can read. */
        GENERAL
    }

    /** A longer template is rarely used twice, and is left to the parser. */
    private static final int LONGEST = 1 << 11;

    // The control characters in these patterns are the Placeholders.
    private static final String SPACE = "[ \\t\\r\\n]";
    private static final String NUMBER = "\\x02\\.++";
    private static final String MOVE_OR_END = "([\\x03\\x04]|\\x0B" + SPACE + "*+)?";
    private static final String COMMENT =
            "\\{(?:[^\\x00-\\x1F{}\\[]++|[\\x07\\x08]|\\[%clk [\\x05\\x06]]|\\[%(?!clk))*+}";
    private static final Pattern BARE = Pattern.compile("(?:" + SPACE + "|" + NUMBER + ")*+" + MOVE_OR_END);
    private static final Pattern COMMENTED =
            Pattern.compile("(?:" + SPACE + "|" + NUMBER + "|" + COMMENT + ")*+" + MOVE_OR_END);
    private static final Pattern TAGS = Pattern.compile("(?:" + SPACE + "*+\\[\\w++ \"\\x0C[^\\x00]\"])*+");

    private final StoredTemplates templates;
    private final @Nullable Shape[] asTags;
    private final @Nullable Shape[] asMovetext;

    TemplateShapes(StoredTemplates templates) {
        this.templates = templates;
        asTags = new Shape[templates.starts.length];
        asMovetext = new Shape[templates.starts.length];
    }

    /** The most general shape among a game's templates. */
    Shape ofGame(int game) {
        int first = templates.firstUses[game];
        Shape most = ofTags(templates.uses[first]);
        for (int use = first + 1; use < templates.firstUses[game + 1] && most != Shape.GENERAL; use++) {
            Shape shape = ofMovetext(templates.uses[use]);
            most = shape == Shape.BARE ? most : shape;
        }
        return most;
    }

    private Shape ofTags(int template) {
        Shape shape = asTags[template];
        if (shape == null) {
            shape = matches(TAGS, template) ? Shape.BARE : Shape.GENERAL;
            asTags[template] = shape;
        }
        return shape;
    }

    Shape ofMovetext(int template) {
        Shape shape = asMovetext[template];
        if (shape == null) {
            shape = matches(BARE, template)
                    ? Shape.BARE
                    : matches(COMMENTED, template) ? Shape.COMMENTED : Shape.GENERAL;
            asMovetext[template] = shape;
        }
        return shape;
    }

    private boolean matches(Pattern pattern, int template) {
        int start = templates.starts[template];
        int length = templates.starts[template + 1] - 1 - start;
        return length <= LONGEST
                && pattern.matcher(new String(templates.bytes, start, length, ISO_8859_1))
                        .matches();
    }
}
