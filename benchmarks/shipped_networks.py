"""The shipped tank networks against the best machine and tree, on maps that they trained on and others."""

from statistics import mean

from benchmarks.tank_balance import duel
from games.lab.console import print_table

SEEDS = (1001, 1003, 1005, 1007, 1009)  # training's own are all even; on `random`, each is another map
ROUNDS = 200  # for each seed
CASES = [
    *(("neural", name) for name in ("depot", "maze", "ruins", "random")),
    ("veteran", "depot"),
    ("rookie", "depot"),
]


def main() -> None:
    rows = []
    for brain, map_name in CASES:
        results = [
            [duel(brain, rival, ROUNDS, seed, map_name)["brains"][0] for seed in SEEDS]
            for rival in ("fsm", "bt")
        ]
        shares = [mean(row["win_rate"] for row in rival) for rival in results]
        shares.append(mean(row["stats"]["moving_share"] for rival in results for row in rival))
        rows.append([brain, map_name, *(f"{share:.1%}" for share in shares)])
    print_table(
        f"Of {ROUNDS * len(SEEDS):,} rounds", ["brain", "map", "won v fsm", "won v bt", "moving"], rows
    )


if __name__ == "__main__":
    main()
