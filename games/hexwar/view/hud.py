"""Everything round the board that a spectator sees too: the players, the turn and a region's accounts."""

import math

from pygame import FRect

from games.hexwar import endgame
from games.hexwar.records import CAPITAL, EMPTY, KING, KNIGHT, NOBODY, PIECES, SOLDIER, TOWER
from games.hexwar.rules import Basics
from games.hexwar.view import art, charts
from games.hexwar.view.hand import takers
from games.hexwar.view.picture import Picture
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.emblems import emblem, team_colour
from games.ui.theme import GAP, PAD, Colour
from games.ui.view import View

PANEL_WIDTH = 256
STRIP_HEIGHT, CAPTION_HEIGHT = 58, 40
SHOP_ROW = 50
COUNTING_RATE = 14  # how quickly the shown treasury closes on the real one


class Layout:
    def __init__(self, canvas: Canvas) -> None:
        self.panel = FRect(canvas.width - PANEL_WIDTH, 0, PANEL_WIDTH, canvas.height)
        self.sea = FRect(0, 0, self.panel.x, canvas.height)
        self.board = FRect(0, STRIP_HEIGHT, self.sea.width, self.sea.height - STRIP_HEIGHT - CAPTION_HEIGHT)
        inner = self.panel.inflate(-2 * PAD, -2 * PAD)
        self.heading = FRect(inner.topleft, (inner.width, 46))
        self.ledger = FRect(inner.x, self.heading.bottom + GAP, inner.width, 116)
        self.shop = FRect(inner.x, self.ledger.bottom + GAP, inner.width, 3 * SHOP_ROW + 2 * GAP)
        third = (inner.width - 2 * GAP) / 3
        self.hint = FRect(inner.x, inner.bottom - 44, third, 44)
        self.end_turn = FRect(self.hint.right + GAP, self.hint.y, 2 * third + GAP, 44)
        self.spare = FRect(
            inner.x, self.shop.bottom + GAP, inner.width, inner.bottom - self.shop.bottom - GAP
        )

    def shop_row(self, row: int) -> FRect:
        return FRect(self.shop.x, self.shop.y + row * (SHOP_ROW + GAP), self.shop.width, SHOP_ROW)

    def small_buttons(self) -> list[FRect]:
        x, y, width, _ = self.hint
        return [FRect(x + i * (width + GAP), y - 40, width, 32) for i in range(3)]


def draw_caption(canvas: Canvas, layout: Layout, text: str, colour: Colour) -> None:
    area = FRect(0, 0, min(canvas.text_width(text, theme.SMALL) + 2 * PAD, layout.sea.width - PAD), 28)
    area.midbottom = (layout.sea.centerx, layout.sea.bottom - GAP)
    canvas.panel(area, theme.fade(theme.INK, 0.8), 14)
    canvas.text(text, area.center, theme.SMALL, colour, "center", width=area.width - GAP)


class Hud:
    def __init__(self, view: View, rules: Basics) -> None:
        self._view = view
        self._rules = rules
        self._coins, self._counted_at = 0.0, -math.inf
        self._graph: tuple[object, Canvas] | None = None

    def chips(self, layout: Layout, picture: Picture) -> list[FRect]:
        """Each seat's place in the strip above the board."""
        count = len(picture.agents)
        step = min((layout.sea.width - GAP) / count, 196)
        left = layout.sea.centerx - (step * count - GAP) / 2
        return [FRect(left + seat * step, GAP, step - GAP, STRIP_HEIGHT - 2 * GAP) for seat in range(count)]

    def draw(self, canvas: Canvas, layout: Layout, picture: Picture, region: int, pointed: int) -> None:
        self._draw_players(canvas, layout, picture)
        canvas.fill(theme.PANEL, layout.panel)
        self._draw_heading(canvas, layout.heading, picture)
        self._draw_ledger(canvas, layout.ledger, picture, region)
        spare = layout.spare.copy()
        if self._view.viewing.live and not picture.over:
            self._draw_pointed(canvas, spare, picture, pointed)
            spare.y += 56
            spare.height = layout.small_buttons()[0].y - GAP - spare.y
        else:
            self._draw_price_list(canvas, layout.shop, picture)
        if spare.height >= 70:
            self._draw_graph(canvas.part(spare), picture)

    def _draw_players(self, canvas: Canvas, layout: Layout, picture: Picture) -> None:
        for seat, area in enumerate(self.chips(layout, picture)):
            agent, playing, share = picture.agents[seat], picture.frame["playing"][seat], picture.share(seat)
            colour, moving = team_colour(agent), seat == picture.seat and not picture.over
            rim = theme.WHITE if agent == self._view.inspected else colour if moving else None
            canvas.panel(area, theme.RAISED if moving else theme.PANEL, GAP, rim, 2)
            canvas.sprite(emblem(agent), (area.x + 16, area.y + 15), 7, 0, 1 if playing else 0.35)
            ink = theme.TEXT if playing else theme.MUTED
            name = self._view.agent_name(agent)
            canvas.text(
                name, (area.x + 28, area.y + 15), theme.SMALL, ink, face="bold", width=area.width - 32
            )
            label = f"{share:.0%}" if playing else "out"
            canvas.text(label, (area.right - GAP - 2, area.y + 29), 12, theme.MUTED, "midright")
            bar = FRect(area.x + 10, area.y + 28, area.width - 54, 5)
            canvas.bar(bar, share / self._rules.concede_share, colour if playing else theme.BORDER)

    def _draw_heading(self, canvas: Canvas, area: FRect, picture: Picture) -> None:
        warning = "" if picture.over else self._countdown(picture)
        turn = f"Turn {picture.turn}" + ("" if warning else f" of {self._rules.turn_limit}")
        canvas.text(turn, (area.x, area.y + 7), theme.SMALL, theme.MUTED)
        canvas.text(warning, (area.right, area.y + 7), theme.SMALL, theme.WARN, "midright")
        if picture.over:
            canvas.text("Game over", (area.x, area.y + 32), theme.LARGE, face="bold")
            return
        name = self._view.agent_name(picture.agent)
        canvas.sprite(emblem(picture.agent), (area.x + 10, area.y + 32), 10)
        title = "Your turn" if self._view.setup.humans == [picture.agent] else name
        canvas.text(title, (area.x + 28, area.y + 32), theme.LARGE, face="bold", width=area.width - 28)

    def _countdown(self, picture: Picture) -> str:
        """Warns of an ending that will come if nothing changes."""
        history, rules = picture.frame["history"][: picture.turn], self._rules
        on_top = endgame.turns_on_top(history, len(picture.hexes), rules)
        leader = int(history[-1].argmax())
        rivals = [
            agent
            for seat, agent in enumerate(picture.agents)
            if picture.frame["playing"][seat] and seat != leader
        ]
        if on_top and not set(rivals) <= set(self._view.setup.humans):
            return f"Concession in {rules.hopeless.turns - on_top}"
        left = rules.deadlock.turns - endgame.turns_stuck(history, rules)
        return f"Deadlock in {left}" if left <= rules.deadlock.turns / 2 else ""

    def _draw_ledger(self, canvas: Canvas, area: FRect, picture: Picture, region: int) -> None:
        canvas.panel(area, theme.BACKGROUND, GAP)
        if region == NOBODY:
            canvas.text("No region chosen", area.center, theme.SMALL, theme.MUTED, "center")
            return
        capital, forecast = picture.hexes[region], picture.forecast(region)
        left, right = area.x + 12, area.right - 12
        canvas.sprite(art.COIN, (left + 12, area.y + 26), 13)
        canvas.text(
            str(self._count(capital["money"])), (left + 32, area.y + 25), theme.HEADING, art.GOLD, face="bold"
        )
        canvas.text(f"{capital['size']} hexes", (right, area.y + 26), theme.SMALL, theme.MUTED, "midright")
        rows = (
            ("Income", f"+{capital['income']}", theme.GOOD),
            ("Upkeep", f"−{capital['upkeep']}" if capital["upkeep"] else "0", theme.TEXT),
            ("Next turn", *((str(forecast), art.GOLD) if forecast >= 0 else ("units starve", theme.BAD))),
        )
        for row, (label, value, colour) in enumerate(rows):
            y = area.y + 58 + 20 * row
            canvas.text(label, (left, y), theme.SMALL, theme.MUTED)
            canvas.text(value, (right, y), theme.SMALL, colour, "midright", "bold")

    def _count(self, coins: int) -> int:
        elapsed, self._counted_at = self._view.time - self._counted_at, self._view.time
        # When time stands still, as in a paused replay, the true figure shows at once.
        lag = math.exp(-COUNTING_RATE * elapsed) if elapsed > 0 else 0.0
        self._coins = coins + (self._coins - coins) * lag
        return round(self._coins)

    def _draw_pointed(self, canvas: Canvas, area: FRect, picture: Picture, at: int) -> None:
        if at == NOBODY:
            canvas.text("Point at a hex for its defence.", (area.x, area.y + 24), theme.SMALL, theme.MUTED)
            return
        piece, region = picture.piece_on(at), picture.region_of(at)
        draw_defence(canvas, (area.x + 18, area.y + 24), 19, int(picture.frame["defence"][at]), art.STEEL)
        what = PIECES[piece].capitalize() if piece != EMPTY else "Open land"
        if piece == CAPITAL:
            what += f", {picture.frame['money'][at]} coins"
        elif region == NOBODY:
            what += ", in no region"
        canvas.text(what, (area.x + 44, area.y + 14), theme.SMALL, face="bold")
        canvas.text(
            takers(self._rules, picture, at).capitalize(),
            (area.x + 44, area.y + 34),
            theme.SMALL,
            theme.MUTED,
        )

    def _draw_price_list(self, canvas: Canvas, area: FRect, picture: Picture) -> None:
        columns = {"cost": area.x + 116, "upkeep": area.x + 160, "strength": area.right - 17}
        for x, title in zip(columns.values(), ("Cost", "Upkeep", "Str."), strict=True):
            canvas.text(title, (x, area.y + 10), 12, theme.MUTED, "center")
        for row, code in enumerate((SOLDIER, KNIGHT, KING, TOWER, CAPITAL)):
            y = area.y + 35 + 29 * row
            canvas.sprite(art.piece(code, picture.agent), (area.x + 14, y + 1), 18)
            canvas.text(PIECES[code].capitalize(), (area.x + 36, y), theme.SMALL)
            for column, x in columns.items():
                canvas.text(str(self._rules.table(column)[code] or "–"), (x, y), theme.SMALL, anchor="center")

    def _draw_graph(self, canvas: Canvas, picture: Picture) -> None:
        """It changes once a turn, so it is kept in between."""
        key = (canvas.surface.get_size(), picture.chart, picture.turn, picture.over)
        if self._graph is None or self._graph[0] != key:
            canvas.panel(canvas.rect, theme.BACKGROUND, GAP)
            canvas.text("Territory", (12, 14), 12, theme.MUTED)
            plot = FRect(12, 28, canvas.width - 28, canvas.height - 38)
            charts.draw_territory(canvas, plot, picture.frame, self._rules.concede_share)
            self._graph = (key, Canvas(canvas.surface.copy()))
        canvas.surface.blit(self._graph[1].surface)


def draw_defence(canvas: Canvas, at: tuple[float, float], size: float, defence: int, colour: Colour) -> None:
    canvas.sprite(art.shield(colour), at, size)
    canvas.text(str(defence), at, max(size * 1.15, 9), theme.INK, "center", "bold")
