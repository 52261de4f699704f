"""What all games share, without a screen: the Game protocol, the match loop, replays, files and storage."""
