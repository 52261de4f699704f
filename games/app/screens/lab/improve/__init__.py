"""The Lab's pages for improving one brain: Diagnose finds why it loses, and Tune searches its numbers."""
