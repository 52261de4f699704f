"""Scripts that keep the project's translations and pictures up to date."""
