"""How long a run takes, in words."""

from ai.messages import N_


def duration(seconds: int) -> str:
    if seconds == 60:
        return N_("1 minute")
    words = N_("{count:d} seconds") if seconds < 60 else N_("{count:d} minutes")
    return words.format(count=seconds // 60 or seconds)
