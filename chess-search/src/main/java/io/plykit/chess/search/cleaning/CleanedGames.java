package io.plykit.chess.search.cleaning;

import io.plykit.chess.search.found.Matches;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** The texts of some matches after cleaning, and how many of them are unreadable and so are as they were. */
public record CleanedGames(List<byte[]> texts, int unreadable) {
    public static CleanedGames of(Matches matches, CleaningRules rules, Charset charset) throws IOException {
        Cleaner cleaner = rules.equals(CleaningRules.NONE) ? null : new Cleaner(rules, charset);
        var texts = new ArrayList<byte[]>(matches.size());
        int unreadable = 0;
        for (int match = 0; match < matches.size(); match++) {
            byte[] cleaned = cleaner == null ? null : cleaner.clean(matches.batch(), matches.game(match));
            unreadable += cleaner != null && cleaned == null ? 1 : 0;
            texts.add(cleaned == null ? matches.wholeText(match) : cleaned);
        }
        return new CleanedGames(texts, unreadable);
    }

    /** What the user is told about so many unreadable games. */
    public static String describe(long unreadable) {
        return "copied "
                + (unreadable == 1 ? "1 game as it is, since its" : unreadable + " games as they are, since their")
                + " moves cannot be read; find --unreadable says why";
    }
}
