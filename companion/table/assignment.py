"""The assignment problem. SciPy solves it too, but would cost every player 100 MB and half a second at each start."""

import numpy as np

from companion.vision.geometry import Array


def cheapest_assignment(costs: Array) -> tuple[int, ...]:
    """A different column for each row, at the least total cost, by shortest augmenting paths."""
    rows, columns = costs.shape
    if len(set(cheapest := tuple(costs.argmin(axis=1).tolist()))) == rows:
        return cheapest
    row_in, row_price, column_price = np.full(columns + 1, -1), np.zeros(rows), np.zeros(columns + 1)
    for row in range(rows):
        column, row_in[columns] = columns, row  # the last column is a stand-in, where each path begins
        slack, came_from = np.full(columns + 1, np.inf), np.full(columns + 1, columns)
        visited = np.zeros(columns + 1, bool)
        while row_in[column] >= 0:
            visited[column] = True
            reduced = np.append(costs[row_in[column]], np.inf) - row_price[row_in[column]] - column_price
            shorter = ~visited & (reduced < slack)
            slack[shorter], came_from[shorter] = reduced[shorter], column
            column = int(np.where(visited, np.inf, slack).argmin())
            step = slack[column]
            row_price[row_in[visited]] += step
            column_price[visited] -= step
            slack[~visited] -= step
        while column != columns:
            row_in[column], column = row_in[came_from[column]], int(came_from[column])
    return tuple(row_in[:columns].tolist().index(row) for row in range(rows))
