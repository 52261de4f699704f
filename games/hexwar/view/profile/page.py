"""Lists hexwar's pages of the Profile screen, and draws the first: styles and difficulty over time."""

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr, trc
from games.engine.setup import Request
from games.hexwar.adaptation import history
from games.hexwar.adaptation.player import Player
from games.hexwar.styles import STYLE_NAMES
from games.hexwar.view import charts
from games.hexwar.view.art import GOLD
from games.hexwar.view.briefing import NextMap
from games.hexwar.view.profile.past_games import PastGames
from games.hexwar.view.profile.personas import PersonaFinder
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.plot import Plot
from games.ui.graphics.theme import MUTED, PAD, SMALL
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card

RADAR_WIDTH, STYLES_HEIGHT = 480, 284
GAMES_CHARTED, MIN_GAMES_ACROSS = 40, 10
MEANINGS = {
    "expansion": N_("takes the hexes that it can"),
    "army_size": N_("keeps many units for its land"),
    "army_type": N_("prefers units to towers"),
    "spending": N_("spends what it has"),
    "compactness": N_("fills in its own land"),
    "protection": N_("guards its front"),
    "boldness": N_("attacks the strongest neighbour"),
}


def pages(context: PageContext) -> dict[str, Page]:
    return {
        N_("Styles"): Styles(context),
        N_("Past games"): PastGames(context),
        N_("Next map"): NextMap(context, Request()),
        N_("Personas"): PersonaFinder(context),
    }


class Styles(Page):
    def __init__(self, context: PageContext) -> None:
        self._profile = context.profile
        self.shown()

    def shown(self) -> None:
        self.player, self.entries = Player.load(self._profile), history.entries(self._profile, GAMES_CHARTED)
        self._images = list(map(CachedPicture, (self._paint_radar, self._paint_styles, self._paint_window)))

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        left, top, player = RADAR_WIDTH + PAD, STYLES_HEIGHT + PAD, self.player
        record = tr("won {wins} of {games}", wins=player.wins, games=player.games) if player.games else ""
        span = tr("now {low:.0f} to {high:.0f}", low=100 * player.window.low, high=100 * player.window.high)
        width = canvas.width - left
        cards = (
            card(canvas, (0, 0, RADAR_WIDTH, canvas.height), tr("How you play"), record),
            card(canvas, (left, 0, width, STYLES_HEIGHT), tr("Styles"), tr("from 0 to 1")),
            card(canvas, (left, top, width, canvas.height - top), tr("Difficulty of your maps"), span),
        )
        for image, inside in zip(self._images, cards, strict=True):
            image.draw(inside)

    def _paint_radar(self, canvas: Canvas) -> None:
        player = self.player
        charts.draw_radar(canvas, (canvas.width / 2, 176), 128, player.personas, player.habits.styles())
        shares = player.memberships()
        notes = {name: f"{shares[name]:.0%}" * player.known for name in player.personas}
        charts.draw_persona_key(canvas.part((0, 350, canvas.width, 96)), notes)
        words = (
            tr("White is you. Each share is your nearness to a persona.")
            if player.known
            else tr("Finish a game against the computer, and your shape appears.")
        )
        canvas.paragraph(words, (0, canvas.height - 38), canvas.width, SMALL, MUTED)

    def _paint_styles(self, canvas: Canvas) -> None:
        step = canvas.height / len(MEANINGS)
        for row, (name, value) in enumerate(self.player.habits.styles().items()):
            y = (row + 0.5) * step
            track = FRect(350, y - 3, canvas.width - 400, 6)
            canvas.text(tr(STYLE_NAMES[name]), (0, y - 1), SMALL, face="bold", width=106)
            canvas.text(tr(MEANINGS[name]), (114, y - 1), SMALL, MUTED, width=track.x - 114 - 12)
            canvas.panel(track, theme.INK, 3)
            for team, persona in zip(charts.PERSONA_TEAMS, self.player.personas.values(), strict=False):
                if name in persona.styles:
                    canvas.sprite(emblem(team), (track.x + persona.styles[name] * track.width, y), 6)
            if value is not None:
                for colour, radius in ((theme.INK, 8), (theme.WHITE, 6)):
                    canvas.circle(colour, (track.x + value * track.width, y), radius)
                canvas.text(f"{value:.2f}", (canvas.width, y - 1), SMALL, anchor="midright")

    def _paint_window(self, canvas: Canvas) -> None:
        """Draws the difficulty window as a bar for each game, and for the next. A mark shows how hard a game felt."""
        window, first = self.player.window, self.entries[0].number if self.entries else self.player.games + 1
        lows = [*(entry.window for entry in self.entries), window.low]
        across = max(len(lows), MIN_GAMES_ACROSS)
        area = FRect(30, 8, canvas.width - 150, canvas.height - 32)
        plot = Plot(canvas, area, (-0.5, across - 0.5), (0, 1))
        plot.levels({level: f"{100 * level:.0f}" for level in (0, 0.5, 1)})
        every = -(-across // 12)
        numbered = range(0, len(lows) - every, every)
        plot.ticks({place: str(first + place) for place in numbered} | {len(lows) - 1: trc("game", "next")})
        for place, low in enumerate(lows):
            left, top = plot.point(place - 0.44, low + window.width)
            right, foot = plot.point(place + 0.44, low)
            colour = GOLD if place == len(self.entries) else theme.fade(GOLD, 0.4)
            canvas.panel((left, top, right - left, foot - top), colour, 3)
        for place, entry in enumerate(self.entries):
            charts.draw_result(canvas, plot.point(place, entry.felt), entry.career)

        x = plot.area.right + 22
        canvas.panel((x - 6, 12, 12, 14), GOLD, 3)
        canvas.text(tr("your level"), (x + 14, 18), 12, MUTED)
        canvas.text(tr("How hard it felt:"), (x - 6, 52), 12, MUTED)
        results = {
            trc("game", "won"): charts.WON,
            trc("game", "drew"): charts.DREW,
            trc("game", "lost"): charts.LOST,
        }
        for y, (result, (icon, colour)) in zip((74, 94, 114), results.items(), strict=True):
            canvas.sprite(icon.silhouette(colour), (x, y), 6)
            canvas.text(result, (x + 14, y - 1), 12, MUTED)
