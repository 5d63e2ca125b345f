package io.plykit.chess.search.times;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.filter.Speed;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The time controls of a batch's games. Each value is parsed once, and a clock is read only where the unit is open. */
public final class TimeControls {
    private final Batch batch;
    private final TagColumn column;
    private final boolean[] isParsed;
    private final @Nullable TimeControl[] parsed;

    public TimeControls(Batch batch) throws IOException {
        this.batch = batch;
        column = batch.tag("TimeControl");
        isParsed = new boolean[column.valueCount()];
        parsed = new TimeControl[column.valueCount()];
    }

    /** A game's time control, or null if it has none that can be read. */
    public @Nullable TimeControl of(int game) throws IOException {
        TimeControl written = asWritten(game);
        return written != null && written.dependsOnClocks() ? written.givenFirstClock(batch.firstClock(game)) : written;
    }

    private @Nullable TimeControl asWritten(int game) throws IOException {
        int id = column.ids()[game];
        if (id == TagColumn.MISSING) {
            return null;
        } else if (!isParsed[id]) {
            parsed[id] = TimeControl.parse(column.value(id, UTF_8));
            isParsed[id] = true;
        }
        return parsed[id];
    }

    /** A game's speed, or null if it has no time control that can be read. */
    public @Nullable Speed speed(int game) throws IOException {
        TimeControl control = of(game);
        return control == null ? null : control.speed();
    }
}
