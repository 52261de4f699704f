"""What a shot is worth on average, at three prices."""

from tools.lesson_pictures.canvas import BLUE, FAINT, GREEN, INK, RED, WASH, picture

HIT = 1.4  # the reward for one


def main() -> None:
    with picture("reward") as figure:
        axes = figure.subplots()
        axes.axvspan(0, 30, color=WASH)
        axes.text(15, 1.25, "a beginner's shots", ha="center")
        axes.axhline(0, color=FAINT)
        for price, colour, words in (
            (0, BLUE, "It is free:\nfire at anything"),
            (0.6, GREEN, "It costs 0.6:\nchoose the shots"),
            (1.3, RED, "It costs 1.3:\nnever fire"),
        ):
            axes.plot([0, 100], [-price, HIT - price], color=colour, lw=3)
            axes.plot(100 * price / HIT, 0, "o", color=INK, ms=8, clip_on=False)
            axes.text(102, HIT - price, words, color=colour, va="center")
        axes.text(43, -0.25, "breaks even")
        axes.set(
            xlim=(0, 100), ylim=(-1.4, 1.6), xlabel="Chance of a hit (%)", ylabel="What the shot is worth"
        )


if __name__ == "__main__":
    main()
