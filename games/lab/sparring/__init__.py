"""Sparring: a network that keeps learning from the person it fights. Only `coach` needs torch."""
