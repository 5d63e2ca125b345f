package io.plykit.training;

import io.plykit.chess.pgn.PgnGame;
import io.plykit.training.games.TrainingGames;
import io.plykit.training.openings.NamedPositions;
import io.plykit.training.openings.TaggedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the table by which searches name openings, from Lichess's tags. Lichess has revised its names since its early
 * database dumps, which are most of the games. So the names are those of the dumps, and later ones fill their gaps.
 */
public final class OpeningTableTrainer {
    private final List<TaggedGame> early = new ArrayList<>();
    private final List<TaggedGame> revised = new ArrayList<>();

    private OpeningTableTrainer() {}

    /** Takes the folder of games, and the file to write. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: training/run OpeningTableTrainer GAMES_FOLDER OUTPUT_FILE");
            System.exit(2);
        }
        var trainer = new OpeningTableTrainer();
        for (Path file : TrainingGames.files(Path.of(args[0]))) {
            if (!file.getFileName().toString().startsWith("otb")) {
                TrainingGames.forEach(file, trainer::add);
            }
        }
        var table = new NamedPositions(trainer.early);
        table.fillGapsFrom(new NamedPositions(trainer.revised));
        List<String> lines = table.lines();
        Files.writeString(Path.of(args[1]), String.join("\n", lines) + "\n");
        System.err.printf(
                "%,d positions name %,d of %,d games%n", lines.size(), table.gamesNamedRightly(), trainer.early.size());
    }

    private void add(PgnGame game) {
        String eco = game.tag("ECO").orElse("");
        String name = game.tag("Opening").orElse("?");
        boolean isOfLichess = game.tag("Site").orElse("").contains("lichess.org");
        if (isOfLichess
                && eco.matches("[A-E]\\d\\d")
                && !name.equals("?")
                && game.tag("FEN").isEmpty()) {
            // A player's own export, which has a Variant tag, has the names of the day on which it was made.
            boolean isEarly = game.tag("Variant").isEmpty()
                    && game.tag("UTCDate").orElse("?").compareTo("2020") < 0;
            (isEarly ? early : revised)
                    .add(new TaggedGame(eco, name, game.game().moves()));
        }
    }
}
