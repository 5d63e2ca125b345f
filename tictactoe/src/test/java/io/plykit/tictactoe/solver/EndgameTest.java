package io.plykit.tictactoe.solver;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class EndgameTest {
    @Test
    void theGamesComeSortedAndMatchTheKnownCountsAndDigest() throws NoSuchAlgorithmException {
        assertThat(Endgame.all().collect(Collectors.groupingBy(Endgame::winner, Collectors.counting())))
                .isEqualTo(Map.of('X', 131_184L, 'O', 77_904L, 'D', 46_080L));
        var digest = MessageDigest.getInstance("SHA-256");
        Endgame.all().forEach(game -> digest.update((game + "\n").getBytes(US_ASCII)));
        assertThat(HexFormat.of().formatHex(digest.digest()))
                .isEqualTo("5135a89d3591fa92e9c508a709a778263a6945726fe6952cacd8c624e7954121");
    }
}
