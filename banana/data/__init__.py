"""A class's own data, from a file or as typed: rolls, pooled games and survey answers."""
