"""One file for each kind of brain. Each fills in the `BrainKind` of ../kind.py."""
