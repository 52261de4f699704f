"""Training runs. Only `run` and `journal` import torch, so the rest is quick to load in a worker or a window."""
