"""The senses that a soldier's brain can read. `perception.py` fills them in."""

from ai.brain import Sense
from games.engine.kernels.records import layout

SENSES = (
    Sense("energy", "Its energy; at 0 it is down.", "%"),
    Sense("ammo", "Shots left."),
    Sense("weak", "Its energy is low, by its own lights: a feeling may move the bar.", "0 or 1"),
    Sense("down", "It can only crawl and call.", "0 or 1"),
    Sense("in_cover", "It stands in cover.", "0 or 1"),
    Sense("kills", "Opponents that it has downed."),
    Sense("enemies_left", "Opponents on their feet."),
    Sense("enemy_known", "It sees, hears or remembers an opponent.", "0 or 1"),
    Sense("enemy_visible", "It sees its target.", "0 or 1"),
    Sense("enemy_distance", "To where it last noticed its target; 999 with none.", "m"),
    Sense("danger", "Each opponent that it knows of adds up to 1, more if near, half if unseen."),
    Sense("cover_distance", "To the nearest free cover, on foot; 999 with none.", "m"),
    Sense("ammo_distance", "To the nearest ammunition that it knows of, on foot; 999 with none.", "m"),
    Sense("energy_distance", "To the nearest energy that it knows of, on foot; 999 with none.", "m"),
    Sense("partner_distance", "To its partner.", "m"),
    Sense("partner_energy", "Its partner's energy.", "%"),
    Sense("partner_calling", "Its partner has called for help in the last few seconds.", "0 or 1"),
    Sense("partner_down", "Its partner is down.", "0 or 1"),
    Sense("partner_cheering", "Its partner is making the victory gesture.", "0 or 1"),
    Sense("team_supplied", "Neither it nor its partner is short of ammunition.", "0 or 1"),
    Sense("outdoors", "This is the expedition.", "0 or 1"),
    Sense("objective", "How many of the expedition's four objectives are done."),
    Sense("objective_distance", "To the expedition's marker; 999 if further, or in an arena.", "m"),
    Sense("hidden", "It is in tall grass and not fighting, so it is seen only from close by.", "0 or 1"),
    Sense("home_distance", "To its den, or to where it started.", "m"),
    Sense("clock", "The time since the round began.", "s"),
    Sense("contento", "How much joy it feels, from 0 to 1."),
    Sense("desprecio", "How much contempt it feels, from 0 to 1."),
    Sense("fear", "How much fear it feels, from 0 to 1."),
    Sense("mood", "Its slow mood, from -1 (low) to 1 (high)."),
    Sense("survive_rank", "The place of Survive in its goal order, 1 to 3; 0 while inhibited."),
    Sense("protect_rank", "The place of Protect team, likewise."),
    Sense("eliminate_rank", "The place of Eliminate enemies, likewise."),
)
READING = layout(" ".join(sense.name for sense in SENSES))
