"""In sparring, a network keeps learning from the person that it fights. Only `trainer` needs torch."""
