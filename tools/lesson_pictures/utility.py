"""The two response curves of the lesson's option `heal`."""

import numpy as np

from tools.lesson_pictures.canvas import BLUE, FAINT, ORANGE, picture


def main() -> None:
    inputs = np.linspace(0, 100, 201)
    curves = [
        ("Is the pack near? (linear)", "distance, m", np.interp(inputs, (10, 50), (1, 0)), 20, 60),
        ("Am I hurt? (logistic)", "energy", 1 / (1 + np.exp(0.1 * (inputs - 45))), 30, 100),
    ]
    with picture("utility") as figure:
        for axes, (title, sense, responses, now, most) in zip(figure.subplots(1, 2), curves, strict=True):
            response = float(np.interp(now, inputs, responses))
            axes.plot(inputs, responses, color=BLUE, linewidth=3)
            axes.plot((now, now, 0), (0, response, response), ":", color=FAINT)
            axes.plot(now, response, "o", color=ORANGE, markersize=12)
            axes.text(now + most / 20, response, f"{now} gives {response:.2f}", va="center")
            axes.set(title=title, xlabel=sense, ylabel="response", xlim=(0, most), ylim=(-0.02, 1.05))


if __name__ == "__main__":
    main()
