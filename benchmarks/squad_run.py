"""How often the simulated players win squad's run, and how long it takes them."""

import argparse
import statistics

from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, wilson
from games.engine.setup import Request
from games.lab.console import print_table
from games.squad.game import Squad
from games.squad.records import FRIEND_TEAM
from games.squad.rules import ALLY, RUN

GAME = Squad()
LINEUPS = ("veteran emotional", "loyal stoic", "newcomer emotional", "newcomer emotional easy")
HEADINGS = ["Player, ally, rules", "Won", "Minutes of a win", "Waves", "Joint moves", "Contento", "Desprecio"]


def measure(lineup: str, rounds: int, seed: int) -> list[str]:
    player, ally, *rules = lineup.split()
    setup = build_setup(GAME, Request((player, ally), RUN, seed, rules[0] if rules else None))
    outcomes = [result.outcome for result in play_rounds(GAME, setup, rounds)]
    minutes = [(each.stats["seconds"] or 0) / 60 for each in outcomes if each.winner == FRIEND_TEAM]
    low, high = wilson(len(minutes), rounds)
    counts = (
        statistics.mean(each.stats[name] or 0 for each in outcomes) for name in ("waves", "joint_moves")
    )
    shares = (
        statistics.mean(each.agent_stats[ALLY][name] or 0 for each in outcomes)
        for name in ("contento_share", "desprecio_share")
    )
    return [
        lineup,
        f"{len(minutes) / rounds:.0%} ({low:.0%}–{high:.0%})",
        f"{statistics.median(minutes):.1f} ({min(minutes):.1f}–{max(minutes):.1f})" if minutes else "",
        *(f"{count:.1f}" for count in counts),
        *(f"{share:.0%}" for share in shares),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lineups", nargs="*", default=LINEUPS, help="each is 'PLAYER ALLY [PRESET]'")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--seed", type=int, default=29000)
    options = parser.parse_args()
    rows = [measure(lineup, options.rounds, options.seed) for lineup in options.lineups]
    print_table(f"The run, {options.rounds} rounds each", HEADINGS, rows)


if __name__ == "__main__":
    main()
