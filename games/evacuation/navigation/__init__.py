"""How far it is from each place on the floor to each goal."""
