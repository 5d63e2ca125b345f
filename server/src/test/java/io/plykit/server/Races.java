package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Races that must end the same way on one server and across several. */
final class Races {
    private static final int RIVALS = 16;

    private Races() {}

    private static Service pick(Service[] servers, int i) {
        return servers[i % servers.length];
    }

    private static List<Answer> all(List<CompletableFuture<Answer>> sent) {
        return sent.stream().map(CompletableFuture::join).toList();
    }

    static void ofDifferentMovesExactlyOneIsPlayed(Service... servers) throws Exception {
        Table table = servers[0].table(Service.HUGE);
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

    static void copiesOfOneMovePlayOnce(Service... servers) {
        Table table = servers[0].table(Service.CHESS);
        List<Answer> answers = all(IntStream.range(0, RIVALS)
                .mapToObj(i -> table.on(pick(servers, i)).moveLater(1, 0, i % 3 == 0 ? "e4" : "e2e4"))
                .toList());
        assertThat(answers).extracting(Answer::text).containsOnly("{\"ply\":1,\"status\":\"PLAYING\",\"winner\":0}");
        assertThat(table.moves()).containsExactly("e2e4");
    }

    static void oneGuestGetsTheSeat(Service... servers) {
        Answer game = servers[0].post("/api/games", Service.SMALL);
        String invite = "{\"invite\":\"" + game.get("invite") + "\"}";
        List<Answer> answers = all(IntStream.range(0, RIVALS)
                .mapToObj(i -> pick(servers, i).postLater("/api/games/" + game.get("id") + "/join", invite))
                .toList());
        assertThat(answers).extracting(Answer::status).containsOnly(200, 409).containsOnlyOnce(200);
    }

    static void aMateAndAResignationEndTheGameOnce(Service... servers) {
        for (int round = 0; round < 6; round++) {
            Table table = servers[0].table(Service.CHESS);
            table.play(0, "f3 e5 g4");
            CompletableFuture<Answer> mate = table.moveLater(2, 3, "Qh4#");
            Answer resigned = table.on(pick(servers, 1)).resign(2).expect(200);
            boolean mated = mate.join().status() == 200;
            mate.join().expect(mated ? 200 : 422);
            assertThat(resigned.get("reason")).isEqualTo(mated ? "checkmate" : "resignation");
            assertThat(table.state().text()).isEqualTo(resigned.text());
        }
    }
}
