package io.plykit.tictactoe.proof;

import java.util.BitSet;

/**
 * A way to answer an attacker who is to move. If the attacker has no mark in the zone yet, it never gets all the zone's
 * cells of a blocked line, whatever it holds or takes elsewhere. A defence speaks of no position, so one serves many.
 *
 * @param zone a set of cells
 * @param blocked a set of numbers of {@link Rules#lines}
 */
record Defence(BitSet zone, BitSet blocked) {}
