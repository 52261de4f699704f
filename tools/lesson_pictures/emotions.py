"""The intensity of desprecio over time, as the emotion library works it out."""

from ai.emotion import AffectiveModule, Temperament
from tools.lesson_pictures.canvas import FAINT, INK, RED, picture

INNKEEPER = """
norms: {be_honest: 1}
emotions: {desprecio: {type: reproach, threshold: 0.5, decay: 0.02, soothed: 1}}
events:
  left_unpaid: {by: partner, norms: {be_honest: -0.4}}
  paid_back: {by: partner, norms: {be_honest: 0.4}}
"""
STORY = {5: "left_unpaid", 20: "left_unpaid", 33: "paid_back"}  # by the second


def main() -> None:
    innkeeper, levels = AffectiveModule(Temperament.read(INNKEEPER)), []
    times = [tick / 10 for tick in range(500)]
    for time in times:
        if time in STORY:
            innkeeper.feel(STORY[int(time)])
        levels.append(innkeeper.emotions()["desprecio"].intensity)
        innkeeper.advance(0.1)
    with picture("emotions") as figure:
        axes = figure.add_subplot(
            xlabel="seconds", ylabel="intensity of desprecio", xlim=(0, 50), ylim=(0, 0.9)
        )
        axes.plot(times, levels, color=RED, linewidth=3)
        axes.fill_between(times, levels, where=[level >= 0.5 for level in levels], color=RED, alpha=0.15)
        axes.axhline(0.5, color=FAINT, linestyle="--")
        axes.text(49, 0.52, "threshold", ha="right")
        axes.text(26.5, 0.25, "active", ha="center")
        for second, event in STORY.items():
            top = max(levels[10 * second - 1], levels[10 * second])
            pointer = {"arrowstyle": "-|>", "color": INK}
            axes.annotate(event, (second, top + 0.01), (second, 0.83), ha="center", arrowprops=pointer)


if __name__ == "__main__":
    main()
