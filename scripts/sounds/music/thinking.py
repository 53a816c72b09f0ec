"""E minor, 100 beats a minute: a ticking clock, and few notes where a voice needs room."""

from music import band
from music.score import Part, Score, bars, hits, over, rest

# A chord is two notes for the bass, and three for the right hand.
Em, A, C = "E2 B2 G3 B3 D4", "A2 E2 G3 C#4 E4", "C3 G2 G3 B3 E4"
Bm, Am, B7 = "B2 F#2 A3 D4 F#4", "A2 E2 G3 C4 E4", "B2 F#2 A3 D#4 F#4"
G, D = "G2 D3 B3 D4 F#4", "D2 A2 A3 D4 F#4"

WONDERING = [Em, Em, A, A, C, Bm, Am, B7]
GUESSING = [G, D, C, Em, G, A, C, B7]

VIBES = bars("""
    r:4 B4:2 F#5:4 G5:6 | r:6 E5:2 D5:2 B4:6 | r:4 C#5:2 F#5:4 E5:6 | r:10 A4:2 B4:2 C#5:2 |
    E5:6 B5:6 G5:4 | F#5:6 D5:10 | r:4 C5:2 E5:4 B5:2 A5:4 | F#5:8 r:8
""")
MARIMBA = bars("""
    r:2 D5 r B5:2 r:2 A5:2 F#5:2 r:4 | r:2 A4 r F#5:2 r:2 E5:6 r:2 |
    r:2 G4 r E5:2 r:2 G5:2 B5:2 r:4 | G5:2 F#5:2 E5:4 r:8 |
    r:2 D5 r B5:2 r:2 D6:2 B5:2 r:4 | r:2 E5 r C#6:2 r:2 A5:6 r:2 |
    r:2 G5 r E5:2 r:2 B4:2 E5:2 r:4 | D#5:2 F#5:2 A5:4 r:8
""")

TIPTOE = "{0}:2 r:4 {0} r {1}:2 r:6", "{0}:2 r:4 {1} r {0}:2 r:2 {1}:2 r:2"
WALK = "{0}:2 r:2 {1}:2 r:2 {0}:2 r:2 {1} r {1} r"

SCORE = Score(
    step_ms=150,
    loop_bars=16,
    parts=[
        Part(band.vibes, -1.5, VIBES, room=0.35),
        Part(band.marimba, -1.5, rest(8) + MARIMBA, room=0.35),
        Part(band.pluck, -6, over(WONDERING + GUESSING, "r:2 {2} r:3 {3} r:3 {4} r:3 {3} r")),
        Part(band.pad, -9, over(WONDERING + GUESSING, "{2}+{3}+{4}:16")),
        Part(band.bass, -5, over(WONDERING, *TIPTOE) + over(GUESSING, WALK), room=0),
        Part(band.woodblock, -7, ["B5 r:3 F#5 r:3 B5 r:3 F#5 r:3"] * 16, room=0.15),
        Part(band.shaker, -14, hits("..x...x...x...x.", "..x...x...x...xx") * 8, room=0.1),
        Part(band.kick, -13, rest(8) + hits("x.......x.......") * 8, room=0),
    ],
)
