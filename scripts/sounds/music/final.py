"""C minor, two ticks a second: a bell, then cellos, then a climb, and an ending for the clock."""

from music import band
from music.score import Part, Score, bars, hits, over, rest

# A chord is two notes for the bass, and three for the right hand.
Cm, Ab, Fm = "C2 G2 G3 C4 Eb4", "Ab2 Eb2 Ab3 C4 Eb4", "F2 C3 Ab3 C4 F4"
Db, G, Gsus = "Db2 Ab2 Ab3 Db4 F4", "G2 D2 G3 B3 D4", "G2 D2 G3 C4 D4"
CmG, Bbm, Ddim = "G2 C3 G3 C4 Eb4", "Bb2 F2 Bb3 Db4 F4", "D2 Ab2 Ab3 B3 F4"

WAITING = [Cm, Cm, Ab, Ab, Fm, Fm, Db, G]
CLIMB = [Fm, CmG, Ab, Bbm, Db, Ddim, Gsus, G]
ENDING = [Ab, G]

BELL = bars("""
    G4:6 Eb5:6 D5:4 | C5:12 r:4 | C5:6 G5:6 F5:4 | Eb5:12 r:4 |
    Ab4:6 F5:6 Eb5:4 | C5:8 G4:4 Ab4:4 | F4:6 Db5:6 C5:4 | B4:12 r:4
""")
CELLOS = bars("""
    G3:6 Eb4:6 D4:4 | C4:8 D4:2 Eb4:2 F4:4 | C4:6 G4:6 F4:4 | Eb4:12 C4:4 |
    Ab3:6 F4:6 G4:4 | Ab4:8 G4:4 F4:4 | Ab4:6 F4:6 Db4:4 | D4:8 G4:8
""")
VIOLINS = bars("""
    C5:6 Ab4:6 C5:4 | Eb5:6 G4:6 D5:4 | Eb5:6 C5:6 Eb5:4 | F5:6 Bb4:6 Eb5:4 |
    F5:6 Db5:6 G5:4 | Ab5:6 D5:6 F5:4 | G5:12 C5:4 | D5:8 B4:8 |
    C5:4 Eb5:4 F5:4 Ab5:4 | G5:4 Ab5:4 A5:2 Bb5:2 B5:2 r:2 | C6+G5:6 r:10
""")

PULSE = "{0}:2 r {0}:2 r {0}:2 {0}:2 r {1}:2 r {0}:2"
DRIVE = "{0} r " * 8
WHISPER = "{2}:2 {4}:2 {3}:2 " * 2 + "{2}:2 {3}:2"
RUSH = "{2} {3} {4} {3} " * 4
TICK = "G5 r:3 C5 r:3 " * 2
LAST_TICKS = ["G5 r C5 r " * 4, "G5 C5 " * 7 + "r:2"]

BASS = over(WAITING * 2, PULSE) + over(CLIMB + ENDING, DRIVE) + ["C2:12 r:4"]
TIMPANI = over(WAITING * 2, "{0}:8 r:8", "r:16") + over(CLIMB, "{0}:6 {0}:6 {0}:4")
LAST_TIMPANI = ["Ab2:4 " * 4, "G2 " * 14 + "r:2", "C2+C3:12 r:4"]
STABS = bars("Ab3+C4+Eb4:3 r:5 Ab3+C4+F4:3 r:5 | G3+B3+F4:14 r:2 | C3+G3+C4+Eb4:8 r:8")

SCORE = Score(
    step_ms=125,
    loop_bars=24,
    parts=[
        Part(band.chime, -2, BELL + rest(18) + ["C4+C5:12 r:4"], room=0.5),
        Part(band.strings, -2, rest(8) + CELLOS + VIOLINS, room=0.45),
        Part(band.pad, -7, over(WAITING * 2 + CLIMB + ENDING, "{2}+{3}+{4}:16"), room=0.4),
        Part(band.pluck, -8, rest(8) + over(WAITING, WHISPER) + over(CLIMB + ENDING, RUSH)),
        Part(band.brass, -3, rest(24) + STABS, room=0.4),
        Part(band.bass, -4, BASS, room=0),
        Part(band.timpani, -9, TIMPANI + LAST_TIMPANI),
        Part(band.kick, -10, hits("x..x....x..x....") * 26 + hits("x..............."), room=0),
        Part(band.woodblock, -10, [TICK] * 24 + LAST_TICKS),
        Part(band.hat, -17, hits("..x...x...x...x.") * 16 + hits("x.xxx.xxx.xxx.xx") * 9),
        Part(band.swell, -15, [*rest(7), "r:8 A4:8"] * 2 + rest(9) + ["A4:14 r:2"]),
        Part(band.crash, -9, rest(26) + hits("x...............")),
    ],
)
