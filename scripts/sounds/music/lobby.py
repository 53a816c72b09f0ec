"""F major, 125 beats a minute, swung: a marimba's tune twice, a flute's answer, and a break."""

from music import band
from music.score import Part, Score, bars, hits, over, rest

# A chord is two notes for the bass, and three for the right hand.
F, Am, Dm = "F2 C3 A3 C4 F4", "A2 E2 G3 C4 E4", "D2 A2 A3 C4 F4"
Bb, Bbm, Gm = "Bb2 F2 Bb3 D4 F4", "Bb2 F2 Bb3 Db4 F4", "G2 D3 Bb3 D4 F4"
C, C7, A7 = "C3 G2 G3 C4 E4", "C3 G2 G3 Bb3 E4", "A2 E2 G3 C#4 E4"
G7, Db, Eb = "G2 D3 B3 D4 F4", "Db2 Ab2 Ab3 Db4 F4", "Eb2 Bb2 Bb3 Eb4 G4"

VERSES = [F, Am, Bb, C, Dm, Gm, Bb, C7, F, Am, Bb, Bbm, F, Dm, C7, F]
BRIDGE = [Dm, A7, Dm, G7, Bb, Am, Gm, C7]
BREAK = [Db, Eb, Gm, C7]

OPENING = bars("""
    r:2 A4 C5 r F5:2 C5 D5:3 C5:3 A4:2 | r:2 G4 A4 r E5:2 C5 G5:3 E5:5 |
    r:2 D5 F5 r A5:2 F5 G5:3 F5:3 D5:2
""")
QUESTION = bars("""
    E5:3 C5:3 G4:4 r:6 | r:2 A4 D5 r F5:2 D5 A5:3 F5:3 E5:2 | D5:3 Bb4:3 F5:4 r:2 D5:2 C5:2 |
    Bb4:3 D5:3 G5:2 F5:3 D5:3 F5:2 | E5:2 r G5:5 r:8
""")
ANSWER = bars("""
    Db5:3 F5:3 G5:4 r:6 | r:2 C5 F5 r A5:2 F5 C6:3 A5:3 G5:2 | F5:3 D5:3 A5:4 r:2 F5:2 D5:2 |
    G5:3 E5:3 C5:2 Bb4:3 D5:3 E5:2 | F5:4 r:12
""")
FLUTE = bars("""
    A5:6 F5:2 E5:2 F5:4 D5:2 | E5:6 C#5:2 G5:8 | F5:6 D5:2 A4:2 D5:4 F5:2 | B4:6 D5:2 A5:4 G5:4 |
    F5:6 D5:2 A5:6 F5:2 | E5:6 C5:2 G5:6 E5:2 | D5:4 F5:2 Bb5:6 A5:2 F5:2 | G5:10 r:6
""")

BOUNCE = "{0}:3 {0} r:2 {1}:2 r:2 {0}:2 {1}:2 r:2", "{0}:3 {0} r:2 {1}:2 {0}:3 r {1}:2 {0}:2"
STROLL = "{0}:6 {1}:2 {0}:4 {1}:3 r"
OFFBEATS = "r:2 {2}+{3}+{4} r:3 {2}+{3}+{4}:2 r:2 {2}+{3}+{4} r:2 {2}+{3}+{4}:2 r"
RIPPLE = "{2}:2 {3}:2 {4}:2 {3}:2 {2}:2 {4}:2 {3}:2 {4}:2"
SPARKLE = "r:16", "r:10 {2}:2 {3}:2 {4}:2"

KICK = hits("x.....x.x.......", "x.....x.x..x....") * 8 + hits("x.......x.......") * 12
BACKBEAT = hits("....x.......x...")
CLAP = (BACKBEAT * 7 + hits("....x.......x.xx")) * 2 + hits("............x...") * 8
PICK_UP = hits("....x...x.x.xxxx")

SCORE = Score(
    step_ms=120,
    swing_ms=18,
    loop_bars=28,
    parts=[
        Part(band.marimba, 0, OPENING + QUESTION + OPENING + ANSWER),
        Part(band.flute, -1.5, rest(16) + FLUTE, room=0.35),
        Part(band.vibes, -3, rest(24) + over(BREAK, "{4}:3 {3}:3 {2}:4 {3}:2 {4}:4"), octave=1),
        Part(band.glockenspiel, -7, rest(8) + over(VERSES[8:], *SPARKLE), octave=2),
        Part(band.keys, -6, over(VERSES, OFFBEATS) + rest(8) + over(BREAK, OFFBEATS)),
        Part(band.pluck, -7, rest(16) + over(BRIDGE, RIPPLE)),
        Part(band.pad, -11, rest(8) + over(VERSES[8:] + BRIDGE + BREAK, "{2}+{3}+{4}:16")),
        Part(band.bass, -5, over(VERSES, *BOUNCE) + over(BRIDGE + BREAK, STROLL), room=0),
        Part(band.kick, -10, KICK, room=0),
        Part(band.clap, -9, CLAP + rest(3) + PICK_UP),
        Part(band.hat, -14, hits("..x...x...x...x.") * 24, room=0.1),
        Part(band.shaker, -16, rest(8) + hits("x.xxx.xxx.xxx.xx") * 20, room=0.1),
    ],
)
