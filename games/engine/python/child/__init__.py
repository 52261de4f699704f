"""The process in which a Python brain runs. It imports little, so that it starts quickly."""
