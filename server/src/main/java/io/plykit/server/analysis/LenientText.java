package io.plykit.server.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.pgn.PgnGame;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;

/** Decodes a game's tags and comments for display. A byte that does not fit the charset becomes U+FFFD. */
public final class LenientText {
    /** The charset to read the game in. It gives every byte back unchanged, for {@link #decode} to read. */
    public static final Charset UNDECODED = ISO_8859_1;

    private final Charset charset;
    private boolean hasReplaced;

    public LenientText(Charset charset) {
        this.charset = charset;
    }

    /** Decodes a tag or a comment of a game that was read as {@link #UNDECODED}. */
    public String decode(String undecoded) {
        byte[] bytes = undecoded.getBytes(UNDECODED);
        String text = new String(bytes, charset);
        hasReplaced |= text.indexOf('\uFFFD') >= 0 && !undecoded.equals(new String(text.getBytes(charset), UNDECODED));
        return text;
    }

    public Map<String, String> tagsOf(PgnGame game) {
        var tags = new LinkedHashMap<String, String>();
        game.tagNames().forEach(name -> tags.put(name, decode(game.tag(name).orElseThrow())));
        return tags;
    }

    /** Whether any byte so far did not fit the charset. */
    public boolean hasReplaced() {
        return hasReplaced;
    }
}
