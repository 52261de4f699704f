"""Makes boards from a seed in four layers: layout, owners, pieces and money."""

from games.hexwar.generation.layers import generate, generate_sized

__all__ = ["generate", "generate_sized"]
