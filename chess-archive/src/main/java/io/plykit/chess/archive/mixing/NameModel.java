package io.plykit.chess.archive.mixing;

import io.plykit.chess.codec.entropy.Coder;

/** Codes short strings quickly, each byte by the one before it. They hold no line feed, since that ends them. */
public final class NameModel {
    private final Backoff predictor = new Backoff();
    private final Bytes name = new Bytes(64, 1 << 25);

    public String code(Coder coder, String given) {
        name.length = 0;
        for (int last = '\n'; ; name.add(last)) {
            int c = name.length < given.length() ? given.charAt(name.length) : '\n';
            predictor.context(0, 0);
            predictor.context(1, last);
            int high = predictor.tree(coder, c >> 4, 4, 0);
            predictor.narrow(high);
            last = high << 4 | predictor.tree(coder, c, 4, 0);
            if (last == '\n') {
                return coder.decodes() ? name.toString() : given;
            }
        }
    }
}
