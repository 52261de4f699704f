"""Makes boards from a seed in four layers: layout, owners, pieces and money."""

from games.hexwar.generation.layers import generate as generate
from games.hexwar.generation.layers import generate_sized as generate_sized
