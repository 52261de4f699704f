"""Training runs. Only `run` and `sparring` import torch, so the rest is quick to load in a worker or a window."""
