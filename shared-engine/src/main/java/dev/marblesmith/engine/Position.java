package dev.marblesmith.engine;

/**
 * A cell of a board.
 *
 * @param row counted from 0 at the top border
 * @param column counted from 0 at the left border
 */
public record Position(int row, int column) {}
