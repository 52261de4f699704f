"""The senses that a soldier's brain can read. `perception.py` fills them in."""

from ai.brain import Sense
from games.engine.kernels.records import layout

OF_RUN = (  # `run/world.py` fills these in, and elsewhere they are 0
    Sense("wave", "The number of a run's wave, from 1."),
    Sense("weapon", "In a run: 1 for the rifle, 2 for the shotgun, 3 for the railgun."),
    Sense("choosing", "It is the player, and an upgrade is on offer.", "0 or 1"),
    Sense("joint_charge", "The charge of a run's joint move; at 1 it is ready."),
    Sense("joint_targets", "Robots that the joint move would burn now."),
    Sense("overseer_energy", "The energy of a run's last enemy; 0 until it comes.", "%"),
    Sense("partner_feeling", "For a run's player: 1 while the ally shows contento, -1 for desprecio."),
    Sense("attackers_downed", "For a run's ally: robots that the player downed while they hunted it."),
    Sense("upgrades_given", "For a run's ally: upgrades that the player has given it."),
)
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
    *OF_RUN,
)
READING = layout(" ".join(sense.name for sense in SENSES))
