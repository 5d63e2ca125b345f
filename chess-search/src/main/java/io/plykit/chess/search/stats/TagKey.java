package io.plykit.chess.search.stats;

import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A key that is the value of a tag, which may be one tag from White's side and another from Black's. */
final class TagKey implements GroupKey {
    private final Matches matches;
    private final String whitesTag;
    private final String blacksTag;
    private final Charset charset;
    private final int[] whitesIds;
    private final int[] blacksIds;

    /** Where the numbers of Black's values start. It is 0 if the two tags share one list of values. */
    private final int firstOfBlack;

    TagKey(Matches matches, String whitesTag, String blacksTag, Charset charset) throws IOException {
        this.matches = matches;
        this.whitesTag = whitesTag;
        this.blacksTag = blacksTag;
        this.charset = charset;
        TagColumn whites = matches.batch().tag(whitesTag);
        TagColumn blacks = matches.batch().tag(blacksTag);
        whitesIds = whites.ids();
        blacksIds = blacks.ids();
        firstOfBlack = whites.sharesValuesWith(blacks) ? 0 : whites.valueCount();
    }

    @Override
    public int number(int match, boolean asWhite) {
        int id = (asWhite ? whitesIds : blacksIds)[matches.game(match)];
        return id == TagColumn.MISSING ? UNKNOWN : asWhite ? id : firstOfBlack + id;
    }

    @Override
    public @Nullable String text(int number, int match, boolean asWhite) throws IOException {
        String value = matches.tag(match, asWhite ? whitesTag : blacksTag, charset);
        return value == null || PlayerName.isUnknown(value) ? null : value;
    }
}
