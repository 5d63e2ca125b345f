package io.plykit.server.store;

/**
 * A game's offers of one kind: of a draw, or of a rematch. They are numbered from 1, so that a request can name one.
 *
 * @param made how many have been made, which is also the number of the latest
 * @param standingSeat the seat whose offer stands, or 0
 * @param declinedSeat the seat that made the latest offer if that was declined, or 0
 */
public record Offers(int made, int standingSeat, int declinedSeat) {
    public boolean stands(int number) {
        return standingSeat != 0 && made == number;
    }

    public Offers madeBy(int seat) {
        return new Offers(made + 1, seat, 0);
    }

    public Offers declined() {
        return new Offers(made, 0, standingSeat);
    }

    /** With no offer standing, and none reported as declined. */
    public Offers cleared() {
        return new Offers(made, 0, 0);
    }

    /** A move declines the other seat's offer, and leaves the mover's own standing. */
    Offers afterMoveBy(int seat) {
        if (standingSeat == 3 - seat) {
            return declined();
        }
        return declinedSeat == seat ? cleared() : this;
    }
}
