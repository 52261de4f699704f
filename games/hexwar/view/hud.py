"""The heads-up display round the board: the players, the turn and a region's accounts."""

import functools
import itertools
import math

from pygame import FRect

from games.engine.language import tr, trc, trn
from games.hexwar import endgame
from games.hexwar.records import CAPITAL, KING, KNIGHT, NOBODY, SOLDIER, TOWER
from games.hexwar.rules import Basics
from games.hexwar.view import art, charts, marks
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.names import PIECE_NAMES, who_can_take
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.theme import GAP, PAD, Colour
from games.ui.view import View

PANEL_WIDTH = 256
STRIP_HEIGHT, CAPTION_HEIGHT = 58, 40
SHOP_ROW = 50
COUNTING_RATE = 14  # how quickly the treasury on screen catches up with the real one


class HudLayout:
    def __init__(self, canvas: Canvas) -> None:
        self.panel = FRect(canvas.width - PANEL_WIDTH, 0, PANEL_WIDTH, canvas.height)
        self.sea = FRect(0, 0, self.panel.x, canvas.height)
        self.board = FRect(0, STRIP_HEIGHT, self.sea.width, self.sea.height - STRIP_HEIGHT - CAPTION_HEIGHT)
        inner = self.panel.inflate(-2 * PAD, -2 * PAD)
        self.heading = FRect(inner.topleft, (inner.width, 46))
        self.accounts = FRect(inner.x, self.heading.bottom + GAP, inner.width, 116)
        self.shop = FRect(inner.x, self.accounts.bottom + GAP, inner.width, 3 * SHOP_ROW + 2 * GAP)
        self.end_turn = FRect(inner.x, inner.bottom - 44, inner.width, 44)
        half = (inner.width + GAP) / 2
        self.small_buttons = [
            FRect(inner.x + column * half, self.end_turn.y - 40 * rows_up, half - GAP, 32)
            for rows_up in (2, 1)
            for column in (0, 1)
        ]
        self.spare = FRect(
            inner.x, self.shop.bottom + GAP, inner.width, inner.bottom - self.shop.bottom - GAP
        )

    def shop_row(self, row: int) -> FRect:
        return FRect(self.shop.x, self.shop.y + row * (SHOP_ROW + GAP), self.shop.width, SHOP_ROW)


def draw_caption(canvas: Canvas, layout: HudLayout, text: str, colour: Colour) -> None:
    if not text:
        return
    lines = canvas.wrap(text, layout.sea.width - 3 * PAD, theme.SMALL)
    area = FRect(
        0, 0, max(canvas.text_width(line, theme.SMALL) for line in lines) + 2 * PAD, 18 * len(lines) + 10
    )
    area.midbottom = (layout.sea.centerx, layout.sea.bottom - GAP)
    canvas.panel(area, theme.fade(theme.INK, 0.92), 14)
    for row, line in enumerate(lines):
        canvas.text(line, (area.centerx, area.y + 14 + 18 * row), theme.SMALL, colour, "center")


class Hud:
    def __init__(self, view: View, rules: Basics) -> None:
        self._view = view
        self._rules = rules
        self._coins, self._counted_at = 0.0, -math.inf
        self._tables = {column: rules.table(column) for column in ("cost", "upkeep", "strength")}
        self._price_lists: dict[int, CachedPicture] = {}  # by the agent whose colours they show
        self._graph: tuple[object, CachedPicture] | None = None

    def chips(self, layout: HudLayout, state: BoardState) -> list[FRect]:
        """Returns each seat's area in the strip above the board."""
        count = len(state.agents)
        step = min((layout.sea.width - GAP) / count, 196)
        left = layout.sea.centerx - (step * count - GAP) / 2
        return [FRect(left + seat * step, GAP, step - GAP, STRIP_HEIGHT - 2 * GAP) for seat in range(count)]

    def draw(self, canvas: Canvas, layout: HudLayout, state: BoardState, region: int, pointed: int) -> None:
        self._draw_players(canvas, layout, state)
        canvas.fill(theme.PANEL, layout.panel)
        self._draw_heading(canvas, layout.heading, state)
        self._draw_accounts(canvas, layout.accounts, state, region)
        spare = layout.spare.copy()
        if self._view.viewing.live and not state.over:
            self._draw_pointed(canvas, spare, state, pointed)
            spare.y += 56
            spare.height = layout.small_buttons[0].y - GAP - spare.y
        else:
            paint = functools.partial(self._paint_price_list, state.agent)
            self._price_lists.setdefault(state.agent, CachedPicture(paint)).draw(canvas.part(layout.shop))
        if spare.height >= 70:
            self._draw_graph(canvas.part(spare), state)

    def _draw_players(self, canvas: Canvas, layout: HudLayout, state: BoardState) -> None:
        for seat, area in enumerate(self.chips(layout, state)):
            agent, playing, share = state.agents[seat], state.frame["playing"][seat], state.share(seat)
            colour, moving = team_colour(agent), seat == state.seat and not state.over
            rim = theme.WHITE if agent == self._view.inspected else colour if moving else None
            canvas.panel(area, theme.RAISED if moving else theme.PANEL, GAP, rim, 2)
            canvas.sprite(emblem(agent), (area.x + 16, area.y + 15), 7, 0, 1 if playing else 0.35)
            ink = theme.TEXT if playing else theme.MUTED
            name = self._view.agent_name(agent)
            canvas.text(
                name, (area.x + 28, area.y + 15), theme.SMALL, ink, face="bold", width=area.width - 32
            )
            label = f"{share:.0%}" if playing else tr("out")
            canvas.text(label, (area.right - GAP - 2, area.y + 29), 12, theme.MUTED, "midright")
            bar = FRect(area.x + 10, area.y + 28, area.width - 54, 5)
            canvas.bar(bar, share / self._rules.concede_share, colour if playing else theme.BORDER)

    def _draw_heading(self, canvas: Canvas, area: FRect, state: BoardState) -> None:
        warning = "" if state.over else self._countdown(state)
        turn = (
            tr("Turn {turn}", turn=state.turn)
            if warning
            else tr("Turn {turn} of {limit}", turn=state.turn, limit=self._rules.turn_limit)
        )
        canvas.text(turn, (area.x, area.y + 7), theme.SMALL, theme.MUTED)
        canvas.text(warning, (area.right, area.y + 7), theme.SMALL, theme.WARN, "midright")
        if state.over:
            canvas.text(tr("Game over"), (area.x, area.y + 32), theme.LARGE, face="bold")
            return
        name = self._view.agent_name(state.agent)
        canvas.sprite(emblem(state.agent), (area.x + 10, area.y + 32), 10)
        title = tr("Your turn") if self._view.setup.humans == [state.agent] else name
        canvas.text(title, (area.x + 28, area.y + 32), theme.LARGE, face="bold", width=area.width - 28)

    def explain_concession(self, state: BoardState) -> str:
        """Tells the player to move what the countdown to a concession means, while there is one."""
        leader, turns = self._concession(state)
        if not turns:
            return ""
        if leader != state.agent:
            name = self._view.agent_name(leader)
            return tr("{name} is far ahead. If that lasts, computer players will concede.", name=name)
        return trn(
            "You are far ahead. Stay so for {count} more turn, and the computer players concede.",
            "You are far ahead. Stay so for {count} more turns, and the computer players concede.",
            turns,
        )

    def _concession(self, state: BoardState) -> tuple[int, int]:
        """Gives the leader, and the turns until someone concedes to it, or 0 if nobody is about to."""
        history = state.frame["history"][: state.turn]
        on_top = endgame.turns_on_top(history, len(state.holders), self._rules)
        leader = state.agents[history[-1].argmax()]
        playing = set(itertools.compress(state.agents, state.frame["playing"]))
        can_concede = playing - {leader, *self._view.setup.humans}
        return leader, self._rules.hopeless.turns - on_top if on_top and can_concede else 0

    def _countdown(self, state: BoardState) -> str:
        """Warns of an ending that will come if nothing changes."""
        history, rules = state.frame["history"][: state.turn], self._rules
        if turns := self._concession(state)[1]:
            return tr("Concession in {turns}", turns=turns)
        left = rules.deadlock.turns - endgame.turns_stuck(history, rules)
        return tr("Deadlock in {turns}", turns=left) if left <= rules.deadlock.turns / 2 else ""

    def _draw_accounts(self, canvas: Canvas, area: FRect, state: BoardState, region: int) -> None:
        canvas.panel(area, theme.BACKGROUND, GAP)
        if region == NOBODY:
            canvas.text(tr("No region chosen"), area.center, theme.SMALL, theme.MUTED, "center")
            return
        money, size, income, upkeep = (
            int(state.frame[name][region]) for name in ("money", "size", "income", "upkeep")
        )
        forecast = state.forecast(region)
        left, right = area.x + 12, area.right - 12
        canvas.sprite(art.COIN, (left + 12, area.y + 26), 13)
        canvas.text(str(self._count(money)), (left + 32, area.y + 25), theme.HEADING, art.GOLD, face="bold")
        hexes = trn("{count} hex", "{count} hexes", size)
        canvas.text(hexes, (right, area.y + 26), theme.SMALL, theme.MUTED, "midright")
        next_turn = (str(forecast), art.GOLD) if forecast >= 0 else (tr("units starve"), theme.BAD)
        rows = (
            (tr("Income"), f"+{income}", theme.GOOD),
            (tr("Upkeep"), f"−{upkeep}" if upkeep else "0", theme.TEXT),
            (tr("Next turn"), *next_turn),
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

    def _draw_pointed(self, canvas: Canvas, area: FRect, state: BoardState, at: int) -> None:
        if at == NOBODY:
            prompt = tr("Point at a hex for its defence.")
            canvas.paragraph(prompt, (area.x, area.y + 6), area.width, theme.SMALL, theme.MUTED)
            return
        piece, defence = state.piece_on(at), int(state.frame["defence"][at])
        marks.draw_shield(canvas, (area.x + 16, area.y + 24), 19, defence, art.STEEL)
        what = tr(PIECE_NAMES[piece])
        if piece == CAPITAL:
            what = trn("Capital, {count} coin", "Capital, {count} coins", int(state.frame["money"][at]))
        elif state.region_of(at) == NOBODY:
            what = tr("{piece}, in no region", piece=what)
        canvas.text(what, (area.x + 38, area.y + 14), theme.SMALL, face="bold")
        takers = who_can_take(defence, self._tables["strength"])
        canvas.text(takers, (area.x + 38, area.y + 34), theme.SMALL, theme.MUTED)

    def _paint_price_list(self, agent: int, canvas: Canvas) -> None:
        columns = dict(zip(self._tables, (120, 166, canvas.width - 17), strict=True))
        titles = (tr("Cost"), trc("column", "Upkeep"), tr("Str."))
        for x, title in zip(columns.values(), titles, strict=True):
            canvas.text(title, (x, 10), 12, theme.MUTED, "center")
        for row, code in enumerate((SOLDIER, KNIGHT, KING, TOWER, CAPITAL)):
            y = 35 + 29 * row
            canvas.sprite(art.piece(code, agent), (14, y + 1), 18)
            canvas.text(tr(PIECE_NAMES[code]), (36, y), theme.SMALL)
            for column, x in columns.items():
                canvas.text(str(self._tables[column][code] or "–"), (x, y), theme.SMALL, anchor="center")

    def _draw_graph(self, canvas: Canvas, state: BoardState) -> None:
        """The graph changes only once a turn, so its image is cached."""
        turn = (state.shape, state.turn, state.over)
        if self._graph is None or self._graph[0] != turn:
            self._graph = turn, CachedPicture(functools.partial(self._paint_graph, state))
        self._graph[1].draw(canvas)

    def _paint_graph(self, state: BoardState, canvas: Canvas) -> None:
        canvas.panel(canvas.rect, theme.BACKGROUND, GAP)
        canvas.text(tr("Territory"), (12, 14), 12, theme.MUTED)
        plot = FRect(12, 28, canvas.width - 28, canvas.height - 38)
        charts.draw_territory(canvas, plot, state.frame, self._rules.concede_share)
