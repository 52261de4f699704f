"""The outdoor mission: its land, its objectives, and the world that joins them to squad's rules."""
