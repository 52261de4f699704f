"""The inspector's section for a neural network."""
