package io.plykit.server.rules;

/**
 * One move of a game.
 *
 * @param text {@code row,col}, or UCI
 * @param clock the milliseconds that its player had left after it, or 0 in a game without a clock
 */
public record PlayedMove(String text, long clock) {}
