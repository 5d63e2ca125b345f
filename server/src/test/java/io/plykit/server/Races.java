package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Races that must end the same way on one server and across several. */
public final class Races {
    private static final int RIVALS = 16;

    private Races() {}

    private static Service pick(Service[] servers, int i) {
        return servers[i % servers.length];
    }

    private static List<Answer> all(List<CompletableFuture<Answer>> sent) {
        return sent.stream().map(CompletableFuture::join).toList();
    }

    public static void ofDifferentMovesExactlyOneIsPlayed(Service... servers) throws Exception {
        ofDifferentMovesExactlyOneIsPlayed(Service.HUGE, servers);
    }

    private static void ofDifferentMovesExactlyOneIsPlayed(String setup, Service... servers) throws Exception {
        Table table = servers[0].table(setup);
        try (Events events = table.on(pick(servers, 1)).watch()) {
            var winners = new ArrayList<String>();
            for (int round = 0; round < 12; round++) {
                int ply = round;
                List<Answer> answers = all(IntStream.range(0, RIVALS)
                        .mapToObj(i -> table.on(pick(servers, i)).moveLater(ply % 2 + 1, ply, 10 * ply + "," + i))
                        .toList());
                List<Integer> statuses = answers.stream().map(Answer::status).toList();
                assertThat(statuses).containsOnly(200, 409).containsOnlyOnce(200);
                assertThat(answers).allMatch(answer -> answer.json().get("ply").asInt() == ply + 1);
                winners.add(10 * ply + "," + statuses.indexOf(200));
                assertThat(events.next()).hasToString((ply + 1) + " " + winners.get(ply));
            }
            for (Service server : servers) {
                assertThat(table.on(server).moves()).isEqualTo(winners);
            }
        }
    }

    public static void copiesOfOneMovePlayOnce(Service... servers) {
        Table table = servers[0].table(Service.CHESS);
        List<Answer> answers = all(IntStream.range(0, RIVALS)
                .mapToObj(i -> table.on(pick(servers, i)).moveLater(1, 0, i % 3 == 0 ? "e4" : "e2e4"))
                .toList());
        assertThat(answers).extracting(Answer::text).containsOnly("{\"ply\":1,\"status\":\"PLAYING\",\"winner\":0}");
        assertThat(table.moves()).containsExactly("e2e4");
    }

    public static void oneGuestGetsTheSeat(Service... servers) {
        Answer game = servers[0].post("/api/games", Service.SMALL);
        String invite = "{\"invite\":\"" + game.get("invite") + "\"}";
        List<Answer> answers = all(IntStream.range(0, RIVALS)
                .mapToObj(i -> pick(servers, i).postLater("/api/games/" + game.get("id") + "/join", invite))
                .toList());
        assertThat(answers).extracting(Answer::status).containsOnly(200, 409).containsOnlyOnce(200);
    }

    public static void aMateAndAResignationEndTheGameOnce(Service... servers) {
        aMateAndAResignationEndTheGameOnce(Service.CHESS, servers);
    }

    private static void aMateAndAResignationEndTheGameOnce(String setup, Service... servers) {
        for (int round = 0; round < 6; round++) {
            Table table = servers[0].table(setup);
            table.play(0, "f3 e5 g4");
            CompletableFuture<Answer> mate = table.moveLater(2, 3, "Qh4#");
            Answer resigned = table.on(pick(servers, 1)).resign(2).expect(200);
            boolean mated = mate.join().status() == 200;
            mate.join().expect(mated ? 200 : 422);
            assertThat(resigned.get("reason")).isEqualTo(mated ? "checkmate" : "resignation");
            assertThat(table.state().text()).isEqualTo(resigned.text());
        }
    }

    private static String timed(String setup, int limit) {
        return setup.replace("}", ",\"clock\":{\"limit\":" + limit + ",\"increment\":1}}");
    }

    /** The servers' time must stand still meanwhile. */
    public static void allWithClocks(Service... servers) throws Exception {
        ofDifferentMovesExactlyOneIsPlayed(timed(Service.HUGE, 600), servers);
        aMateAndAResignationEndTheGameOnce(timed(Service.CHESS, 600), servers);
        Table table = servers[0].table(timed(Service.CHESS, 600));
        table.play(0, "e4 e5");
        assertThat(all(IntStream.range(0, RIVALS)
                        .mapToObj(i -> table.on(pick(servers, i)).moveLater(1, 2, "Nf3"))
                        .toList()))
                .extracting(Answer::clocks)
                .containsOnly(List.of(601_000L, 600_000L));
    }

    /** Many games have a millisecond left, which runs out while their moves are on the way. */
    public static void ofAMoveAndAFlagExactlyOneCounts(SteppedClock time, Service... servers) throws Exception {
        List<Table> tables = IntStream.range(0, RIVALS)
                .mapToObj(i -> pick(servers, i).table(timed(Service.CHESS, 1)))
                .toList();
        tables.forEach(table -> table.play(0, "e4 e5"));
        time.pass(999, servers[0]);
        var moves = new ArrayList<CompletableFuture<Answer>>();
        for (Table table : tables) {
            if (moves.size() == RIVALS / 2) {
                moves.get(0).join();
                time.jump(1);
            }
            moves.add(table.on(pick(servers, moves.size() / 2)).moveLater(1, 2, "Nf3"));
        }
        assertThat(all(moves)).extracting(Answer::status).containsOnly(200, 422);
        for (int i = 0; i < RIVALS; i++) {
            boolean moved = moves.get(i).join().status() == 200;
            for (Service server : servers) {
                Answer state = tables.get(i).on(server).state();
                assertThat(state.get("ply")).isEqualTo(moved ? "3" : "2");
                assertThat(state.get("reason")).isEqualTo(moved ? null : "timeout");
            }
        }
    }

    /** Neither changes the ply. If the withdrawal comes first, the acceptance is a new offer. */
    public static void ofAnAcceptanceAndAWithdrawalOneComesFirst(Service... servers) {
        for (int round = 0; round < 6; round++) {
            Table table = servers[0].table(Service.SMALL);
            Table across = table.on(pick(servers, 1));
            table.draw(1, true);
            across.state();
            CompletableFuture<Answer> withdrawal = table.drawLater(1, false);
            across.draw(2, true);
            String afterWithdrawal = withdrawal.join().expect(200).get("status");
            assertThat(across.state().text()).isEqualTo(table.state().text());
            if (afterWithdrawal.equals("PLAYING")) {
                assertThat(table.state().get("status")).isEqualTo("PLAYING");
                assertThat(table.state().get("drawOffer")).isEqualTo("2");
            } else {
                assertThat(table.state().get("reason")).isEqualTo("agreement");
            }
        }
    }

    public static void rematchesMakeOneGame(Service... servers) {
        Table table = servers[0].table(Service.SMALL);
        table.resign(1);
        List<Answer> answers = all(IntStream.range(0, RIVALS)
                .mapToObj(i -> pick(servers, i / 2).postLater(table.path() + "/rematch", "", table.bearer(i % 2 + 1)))
                .toList());
        for (int i = 0; i < RIVALS; i++) {
            assertThat(answers.get(i).expect(200).text())
                    .isEqualTo(answers.get(i % 2).text());
        }
        new Table(
                        servers[0],
                        answers.get(0).get("id"),
                        answers.get(1).get("token"),
                        answers.get(0).get("token"))
                .play(0, "0,0 1,1");
    }
}
