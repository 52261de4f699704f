"""What the window calls the things that files name."""

from ai.messages import N_
from games.engine.language import english, tr

KINDS = {
    "player": N_("Player"),
    "ally": N_("Ally"),
    "brute": N_("Brute"),
    "gunner": N_("Gunner"),
    "sniper": N_("Sniper"),
    "scout": N_("Scout"),
    "overseer": N_("Overseer"),
    "wolf": N_("Wolf"),
    "boar": N_("Boar"),
    "spitter": N_("Spitter"),
    "warden": N_("Warden"),
}
SHIPPED = {  # the goals and emotions of the built-in allies; contento and desprecio are never translated
    "survive": N_("Survive"),
    "protect_team": N_("Protect team"),
    "eliminate_enemies": N_("Eliminate enemies"),
    "fetch_supplies": N_("Fetch supplies"),
    "crawl_and_call": N_("Crawl and call"),
    "escape_and_call": N_("Escape and call"),
    "escape": N_("Escape"),
    "back_off": N_("Back off"),
    "keep_away": N_("Keep away"),
    "call": N_("Call for help"),
    "shelter": N_("Take shelter"),
    "fetch_energy": N_("Fetch energy"),
    "fetch_ammo": N_("Fetch ammo"),
    "stock_up": N_("Stock up"),
    "collect": N_("Collect an item"),
    "revive": N_("Revive"),
    "reinforce": N_("Reinforce"),
    "rejoin": N_("Rejoin"),
    "fight_towards_partner": N_("Fight towards partner"),
    "strike": N_("Strike"),
    "cover_and_shoot": N_("Cover and shoot"),
    "call_and_shoot": N_("Call and shoot"),
    "dodge_and_shoot": N_("Dodge and shoot"),
    "hunt": N_("Hunt"),
    "cheer": N_("Cheer"),
    "search": N_("Look around"),
    "find_enemies": N_("Find enemies"),
    "stay_covered": N_("Stay covered"),
    "stay_supplied": N_("Stay supplied"),
    "thin_them_out": N_("Thin them out"),
    "stay_unhurt": N_("Stay unhurt"),
    "partner_does_well": N_("Partner does well"),
    "gratitude": N_("Gratitude"),
    "pity": N_("Pity"),
    "anger": N_("Anger"),
    "resentment": N_("Resentment"),
    "gloating": N_("Gloating"),
    "gloom": N_("Gloom"),
    "told_you_so": N_("Told you so"),
    "fear": N_("Fear"),
    "relief": N_("Relief"),
}
GLOSSES = {"contento": N_("glad of you"), "desprecio": N_("contempt for you")}


def label(name: str) -> str:
    """Returns what to call a goal or an emotion. A name that a user chose is never translated."""
    return tr(SHIPPED[name]) if name in SHIPPED else name.replace("_", " ").capitalize()


def agent_label(kind: str, brain: str) -> str:
    """Returns a name such as "Wolf" or "Timid ally"."""
    seat = tr(KINDS[kind])
    return (
        seat if english(brain) == kind else tr("{brain} {seat}", brain=brain, seat=seat.lower()).capitalize()
    )
