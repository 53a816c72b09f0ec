"""Every short sound, by the name of its file."""

from effects import (
    bell,
    blast,
    cymbal,
    drum_roll,
    flick,
    gavel,
    gong,
    gulp,
    horn,
    knock,
    marimba,
    meow,
    power_cut,
    riffle,
    slap,
    snare,
    timpani,
    tune,
    whistle,
    whoosh,
)
from waves import Wave, mix, scaled

# Hundreds of guests may join, one after another.
SOFTER = {"joined": 0.7}

# The podium's steps rise at these moments after the `victory` cue, in its style sheet too.
THIRD_MS, SECOND_MS, ROLL_MS, FIRST_MS = 400, 1400, 2200, 4200
STROKE_MS = 40


def fanfare() -> Wave:
    notes = "G4 G4 G4 C5+E4:3 G4+E4:1.5 C5+G4:1.5 E5+C5:3 D5+B4:1.5 E5+C5:1.5 G5+E5+C5+C4:10"
    return mix((0, tune(horn, 120, notes)), (1800, cymbal()))


def podium_step(drum: float, chord: str) -> Wave:
    brass = tune(horn, 110, f"{chord}:5")
    return mix((0, brass), (0, scaled(timpani(drum, 100), 0.3)), (0, scaled(snare(0), 0.5)))


def ceremony() -> Wave:
    """Begins with the third place, since a browser skips the silence that a file starts with."""
    roll = drum_roll(strokes=(FIRST_MS - ROLL_MS) // STROKE_MS, gap_ms=STROKE_MS)
    parts = (
        (THIRD_MS, podium_step(87.3, "F3+C4+A4")),
        (SECOND_MS, podium_step(98, "G3+D4+B4")),
        (ROLL_MS, roll),
        (FIRST_MS, fanfare()),
        (FIRST_MS, scaled(tune(horn, 120, "C3+G3+E4+C5+E5:3"), 0.7)),
        (FIRST_MS, cymbal()),
        (FIRST_MS, scaled(tune(timpani, 120, "C3:3 C3:6 C3:3 G2:1.5 G2:1.5 C3:6"), 0.35)),
    )
    return mix(*((start_ms - THIRD_MS, wave) for start_ms, wave in parts))


def daily_double() -> Wave:
    """A call, the same call an octave higher, and a shower of coins."""
    return mix(
        (0, tune(horn, 100, "Bb3+F3 Eb4+Bb3:2 r Bb4+F4 Eb5+Bb4+G4:7")),
        (100, scaled(timpani(78, 100), 0.4)),
        (500, scaled(timpani(156, 100), 0.4)),
        (600, scaled(tune(bell, 60, "Eb7 Bb6 G6 C7 F6 Bb6 Eb6 G6 Eb7:3"), 0.35)),
    )


def compose() -> dict[str, Wave]:
    return {
        "open": tune(bell, 60, "G5+D6"),
        "press": tune(marimba, 55, "C5 G5+C6:2"),
        "false_start": tune(marimba, 80, "Eb4 D4"),
        "right": tune(bell, 80, "C5 E5 G5 C6+E6:3"),
        "wrong": tune(horn, 170, "Eb4+Eb3 A3+A2:2.6"),
        "time_up": tune(horn, 130, "A4 A4 A4 D4+D3:4"),
        "cat": meow(),
        "auction": mix((0, gavel()), (190, gavel()), (380, gavel())),
        "bid": tune(bell, 60, "B5 E6"),
        "all_in": mix((0, tune(horn, 90, "D4 F4 A4 D5+A4+D4:7")), (270, cymbal())),
        "surprise": tune(bell, 55, "C5 D5 E5 F#5 G#5 A#5 C6 E6+G#6:4"),
        "your_move": tune(marimba, 110, "E5 A5:2"),
        "round": mix(
            (0, tune(horn, 120, "C4 E4 G4 C5:2 G4 C5+G4+E4:6")),
            (720, scaled(tune(bell, 120, "C6+G6:3"), 0.5)),
        ),
        "drum_roll": drum_roll(),
        "victory": fanfare(),
        "ceremony": ceremony(),
        "daily_double": daily_double(),
        "final": mix(
            (0, power_cut()),
            (900, scaled(gong(131, 500), 0.5)),
            (900, scaled(tune(horn, 200, "C3+G3+Eb4:8"), 0.9)),
        ),
        "new_leader": mix(
            (0, scaled(whistle(240, 523, 1568), 0.6)), (240, tune(horn, 80, "F5+A4 G5+C5+E4:5"))
        ),
        "streak": mix(
            (0, scaled(whoosh(330), 0.25)), (0, tune(marimba, 55, "G4 D5 r B4 G5 r D5 B5+D6:3"))
        ),
        "joined": mix((0, whistle(70, 260, 780)), (60, scaled(marimba(784, 40), 0.5))),
        "deal": mix(
            *((90 * card, flick(card)) for card in range(5)),
            (480, scaled(tune(marimba, 90, "D5 A4 F#5+D5 A5+D6:3"), 0.6)),
        ),
        "table_win": mix(
            (0, scaled(tune(marimba, 60, "F4 A4 C5 D5 F5 A5"), 0.8)),
            (360, tune(horn, 120, "G5+Bb4+Eb4:2 F5+D5+Bb3 A5+F5+C5+F3:8")),
            (720, scaled(tune(bell, 90, "F6 C6 A6 F6:4"), 0.35)),
            (720, cymbal()),
        ),
        "place": knock(440),
        "cover": gulp(),
        "shuffle": riffle(),
        "card": slap(),
        "defuse": mix(
            (0, flick(20)), (70, flick(24)), (200, scaled(tune(bell, 90, "G5 C6 E6+G6:3"), 0.5))
        ),
        "explosion": blast(),
        "nope": tune(horn, 100, "G4+C#4 D4+G#3:2"),
    }
