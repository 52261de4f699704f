"""The tables and the dendrogram of `persona cluster`. The persona study uses them too."""

from games.hexwar.adaptation.game_trace import CIRCUMSTANCES
from games.hexwar.personas.discovery import MIN_TURNS, Discovery
from games.hexwar.styles import STYLES
from games.lab import plots
from games.lab.report import Section

PLAYERS_NAMED = 4
SOURCE = (
    "The shipped personas are from António Miguel Oliveira Ferreira's dissertation (Universidade do Porto, 2012). "
    "His expansion is on another scale than the one in this table."
)
ACROSS = (
    "Each r² is taken across games, so it cannot be compared with Ferreira's, which is a mean within games."
)


def cluster_sections(found: Discovery, remark: str = "") -> list[Section]:
    rows = []
    for number, (name, persona) in enumerate(found.personas.items()):
        members = found.members(number)
        whose = ", ".join(f"{player} {games}" for player, games in members.most_common(PLAYERS_NAMED))
        rows.append([name, whose, members.total(), *map(persona.styles.get, STYLES)])
    text = (
        f"{len(found.traces):,} games of {MIN_TURNS} turns or more, clustered by their styles with Ward's method. "
        f"A persona is the centre of a cluster, and is named after the shipped one nearest to it. {remark} "
        f"{SOURCE}"
    )
    columns = {"persona": "", "whose games": "", "games": ","} | dict.fromkeys(STYLES, ".2f")
    plot = plots.dendrogram(found.clustering.branches(), list(found.personas))
    table = found.r_squared()

    def against(name: str, title: str, text: str, others: tuple[str, ...]) -> Section:
        cells = [[style, *(table[style][other] for other in others)] for style in STYLES]
        return Section(name, title, text, {"style": ""} | dict.fromkeys(others, ".2f"), cells)

    return [
        Section("personas", "Personas found", " ".join(text.split()), columns, rows, plot),
        against(
            "styles",
            "r² between styles",
            f"Near 1, two styles say the same thing in these games. {ACROSS}",
            STYLES,
        ),
        against(
            "circumstances",
            "r² with circumstances",
            "Near 1, a style shows how the game was going, and not how the player chose to play. Money, territory "
            f"and the total strength of the units are means over the starts of the player's turns. {ACROSS}",
            CIRCUMSTANCES,
        ),
    ]
