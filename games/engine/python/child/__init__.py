"""The process in which a Python brain runs. It imports only the standard library and the game's cockpit."""
