"""Writes a gain in the same way for a diagnosis, a tuning run and the window."""

from ai.messages import N_


def gain_figures(gain: float, low: float, high: float, by_wins: bool) -> list[str]:
    """A gain in the win rate is given in points, of which each is one round in a hundred."""
    scale = 100 if by_wins else 1
    decimals = 0 if scale * gain >= (3 if by_wins else 30) else 1 if scale * gain >= 0.5 else 2
    return [f"{scale * each:.{decimals}f}" for each in (gain, low, high)]


def gain_text(gain: float, low: float, high: float, by_wins: bool) -> str:
    size, least, most = gain_figures(gain, low, high, by_wins)
    text = N_("{size} points ({low} to {high})") if by_wins else N_("{size} in score ({low} to {high})")
    return text.format(size=size, low=least, high=most)
