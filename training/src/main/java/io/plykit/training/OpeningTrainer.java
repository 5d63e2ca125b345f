package io.plykit.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Move;
import io.plykit.chess.archive.format.modelled.tags.OpeningNames;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.codec.model.ModelFile;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.training.games.TrainingGames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the archive's table of opening names. Going ply by ply, it names a position when that gives more of the games
 * through it their right name than the positions before it did.
 */
public final class OpeningTrainer {
    private static final class Named {
        final long[] positions;
        final String name;
        String predicted = "";

        Named(long[] positions, String name) {
            this.positions = positions;
            this.name = name;
        }
    }

    private final List<List<Named>> namingSystems = Stream.<List<Named>>generate(ArrayList::new)
            .limit(OpeningNames.NAMING_SYSTEMS)
            .toList();
    private final ByteBuffer slots = ByteBuffer.allocate(8 * OpeningNames.SLOTS);
    private final ByteArrayOutputStream names = new ByteArrayOutputStream();
    private final Map<String, Integer> offsets = new HashMap<>();

    private OpeningTrainer() {}

    /** Takes the folder of games, and the folder to write into. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: training/run OpeningTrainer GAMES_FOLDER OUTPUT_FOLDER");
            System.exit(2);
        }
        var trainer = new OpeningTrainer();
        for (Path file : TrainingGames.files(Path.of(args[0]))) {
            TrainingGames.forEach(file, trainer::add);
        }
        trainer.names.write('\n');
        for (int namingSystem = 0; namingSystem < OpeningNames.NAMING_SYSTEMS; namingSystem++) {
            trainer.learn(namingSystem);
        }
        ModelFile.write(
                Files.createDirectories(Path.of(args[1])).resolve("openings-1.model"),
                List.of(trainer.slots.array(), trainer.names.toByteArray()));
    }

    /** The naming systems are those of Lichess, tournament bulletins, and Lichess before it revised its names. */
    private void add(PgnGame game) {
        if (!game.tagNames().contains("Opening") || game.tagNames().contains("FEN")) {
            return;
        }
        String name = Stream.of("ECO", "Opening", "Variation")
                .map(tag -> game.tag(tag).orElse("") + "\n")
                .collect(Collectors.joining());
        Board board = Bridge.board(game.game().startPosition());
        List<Move> moves = game.game().moves();
        long[] positions = new long[Math.min(moves.size(), OpeningNames.DEEPEST)];
        for (int ply = 0; ply < positions.length; ply++) {
            board.play(Bridge.packed(board, moves.get(ply)));
            positions[ply] = board.hash();
        }
        int namingSystem = game.tag("UTCDate")
                .map(date -> date.compareTo("2020") < 0 ? 2 : 0)
                .orElse(1);
        namingSystems.get(namingSystem).add(new Named(positions, name.intern()));
    }

    private void learn(int namingSystem) {
        var table = new HashMap<Long, String>();
        for (int ply = 0; ply < OpeningNames.DEEPEST; ply++) {
            var groups = new TreeMap<Long, List<Named>>();
            for (Named game : namingSystems.get(namingSystem)) {
                if (ply < game.positions.length) {
                    groups.computeIfAbsent(game.positions[ply], position -> new ArrayList<>())
                            .add(game);
                }
            }
            groups.forEach((position, games) -> name(position, games, namingSystem, table));
        }
        long right = namingSystems.get(namingSystem).stream()
                .filter(game -> game.name.equals(game.predicted))
                .count();
        System.err.printf(
                "naming system %d: %,d positions name %,d of %,d games%n",
                namingSystem,
                table.size(),
                right,
                namingSystems.get(namingSystem).size());
    }

    private void name(long position, List<Named> games, int namingSystem, Map<Long, String> table) {
        Map<String, Long> counts =
                games.stream().collect(Collectors.groupingBy(game -> game.name, TreeMap::new, Collectors.counting()));
        Map.Entry<String, Long> commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        long right =
                games.stream().filter(game -> game.name.equals(game.predicted)).count();
        if (!table.containsKey(position) && commonest.getValue() - right >= 2) {
            table.put(position, commonest.getKey());
            store(position, namingSystem, commonest.getKey());
        }
        games.forEach(game -> game.predicted = table.getOrDefault(position, game.predicted));
    }

    private void store(long position, int namingSystem, String name) {
        int offset = offsets.computeIfAbsent(name, fresh -> {
            int end = names.size();
            names.writeBytes(fresh.getBytes(UTF_8));
            return end;
        });
        int slot = OpeningNames.firstSlot(position, namingSystem);
        while (slots.getLong(8 * slot) != 0) {
            slot = (slot + 1) % OpeningNames.SLOTS;
        }
        slots.putInt(8 * slot, OpeningNames.check(position, namingSystem)).putInt(8 * slot + 4, offset);
    }
}
