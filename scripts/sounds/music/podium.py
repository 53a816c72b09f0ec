"""C major like the fanfare before it, 125 beats a minute: brass, a song for strings, and bells."""

from music import band
from music.score import Part, Score, bars, hits, over, rest

# A chord is two notes for the bass, and three for the right hand.
C, F, G = "C3 G2 G3 C4 E4", "F2 C3 A3 C4 F4", "G2 D3 G3 B3 D4"
Am, Em, Dm = "A2 E2 A3 C4 E4", "E2 B2 G3 B3 E4", "D2 A2 A3 D4 F4"
Ab, Bb = "Ab2 Eb2 Ab3 C4 Eb4", "Bb2 F2 Bb3 D4 F4"

MARCH = [C, F, Am, G, C, F, G, C]
SONG = [Am, Em, F, C, Dm, Am, Ab, Bb]
PARADE = [C, F, Am, G, C, F, Dm, G]

CALL = bars("""
    E5:3 C5 G4:2 C5:2 G5:6 E5:2 | A5:3 F5 C5:2 F5:2 G5:4 F5:4 | E5:3 C5 A4:2 C5:2 E5:4 A5:4 |
    G5:6 D5:2 B4:4 r:4 | E5:3 C5 G4:2 C5:2 G5:6 E5:2 | A5:3 F5 C5:2 A5:2 C6:6 A5:2
""")
HOME = bars("B5:3 G5 D5:2 F5:2 A5:4 B5:4 | C6:10 r:6")
ONWARD = bars("F5:3 D5 A4:2 D5:2 F5:4 A5:4 | G5:8 D5:2 r:2 F5:2 D5:2")
STRINGS = bars("""
    C5:6 E5:2 A5:8 | G5:6 B4:2 E5:8 | A4:6 C5:2 F5:4 A5:4 | G5:6 D5:2 E5:8 |
    F5:6 A4:2 D5:4 F5:4 | E5:6 A5:2 C6:8 | C6:6 Ab5:2 Eb5:4 Ab5:4 | Bb5:6 F5:2 D5:4 F5:4
""")

STRIDE = "{0}:3 r {1}:2 r {1} {0}:3 r {1}:2 {0}:2"
BASS = over(MARCH, STRIDE) + over(SONG, "{0}:6 {0}:2 {1}:6 {0}:2") + over(PARADE, STRIDE)
CHORDS = "{2}+{3}+{4}:3 r:3 {2}+{3}+{4}:2 r:2 {2}+{3}+{4}:2 {2}+{3}+{4}:3 r"
HARP = "{2} {3} {4} {3} " * 4
SNARE = hits("....x..x....x...", "....x..x..x.x...") * 3 + hits("....x..x....x...")
ROLL = hits("....x...xxxxxxxx")

SCORE = Score(
    step_ms=120,
    loop_bars=24,
    parts=[
        Part(band.brass, 0, CALL + HOME + rest(8) + CALL + ONWARD, octave=-1, room=0.35),
        Part(band.flute, -6, CALL + HOME, room=0.35),
        Part(band.strings, 0, rest(8) + STRINGS, room=0.4),
        Part(band.glockenspiel, -6, rest(16) + CALL + ONWARD, octave=1),
        Part(band.keys, -7, over(MARCH, CHORDS) + rest(8) + over(PARADE, CHORDS)),
        Part(band.pluck, -8, rest(8) + over(SONG, HARP)),
        Part(band.pad, -8, over(MARCH + SONG + PARADE, "{2}+{3}+{4}:16")),
        Part(band.bass, -5, BASS, room=0),
        Part(band.timpani, -11, over(MARCH + SONG + PARADE, "{0}:8 r:8", "r:12 {0}:2 {0}:2")),
        Part(band.kick, -10, hits("x.......x.......") * 16 + hits("x...x...x...x...") * 8, room=0),
        Part(band.snare, -9, SNARE + ROLL + hits("........x.......") * 7 + ROLL + SNARE + ROLL),
        Part(band.hat, -15, hits("x.x.x.x.x.x.x.x.") * 24, room=0.1),
        Part(band.crash, -11, (hits("x...............") + rest(7)) * 3),
    ],
)
