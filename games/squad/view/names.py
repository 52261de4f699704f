"""What the field and its HUD call the things that files name. The inspector keeps the files' own names."""

from games.engine.language import phrase, tr

KINDS = {
    "player": phrase("Player"),
    "ally": phrase("Ally"),
    "brute": phrase("Brute"),
    "gunner": phrase("Gunner"),
    "sniper": phrase("Sniper"),
    "scout": phrase("Scout"),
    "wolf": phrase("Wolf"),
    "boar": phrase("Boar"),
    "spitter": phrase("Spitter"),
    "warden": phrase("Warden"),
}
SHIPPED = {  # the goals and emotions of the built-in allies; contento and desprecio are never translated
    "survive": phrase("Survive"),
    "protect_team": phrase("Protect team"),
    "eliminate_enemies": phrase("Eliminate enemies"),
    "fetch_supplies": phrase("Fetch supplies"),
    "crawl_and_call": phrase("Crawl and call"),
    "escape_and_call": phrase("Escape and call"),
    "call": phrase("Call for help"),
    "shelter": phrase("Take shelter"),
    "fetch_energy": phrase("Fetch energy"),
    "fetch_ammo": phrase("Fetch ammo"),
    "stock_up": phrase("Stock up"),
    "revive": phrase("Revive"),
    "reinforce": phrase("Reinforce"),
    "rejoin": phrase("Rejoin"),
    "fight_towards_partner": phrase("Fight towards partner"),
    "strike": phrase("Strike"),
    "cover_and_shoot": phrase("Cover and shoot"),
    "call_and_shoot": phrase("Call and shoot"),
    "dodge_and_shoot": phrase("Dodge and shoot"),
    "hunt": phrase("Hunt"),
    "cheer": phrase("Cheer"),
    "search": phrase("Look around"),
    "gratitude": phrase("Gratitude"),
    "pity": phrase("Pity"),
    "anger": phrase("Anger"),
    "resentment": phrase("Resentment"),
    "gloating": phrase("Gloating"),
    "gloom": phrase("Gloom"),
    "told_you_so": phrase("Told you so"),
    "fear": phrase("Fear"),
    "relief": phrase("Relief"),
}


def spoken(name: str) -> str:
    """A goal or an emotion."""
    return tr(SHIPPED[name]) if name in SHIPPED else name.replace("_", " ").capitalize()


def seated(kind: str, brain: str) -> str:
    """Such as "Wolf", or "Timid ally"."""
    seat = tr(KINDS[kind])
    return seat if brain == kind else tr("{brain} {seat}", brain=brain, seat=seat.lower()).capitalize()
