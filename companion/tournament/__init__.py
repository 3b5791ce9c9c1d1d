"""Knockouts and round robins: results in, the draw and the standings out. Players are numbers, in the order named."""
