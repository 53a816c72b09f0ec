import av
import pytest

from packs.converting import convert
from packs.converting.mp3_gain import amplified
from packs.renditions.recipes import Recipe
from tests.media import making
from tests.media.making import RATE, codecs, id3, lufs, packets, samples, sound, tagged, tone
from tests.packs.sample_packs import picture


def converted(source, kind="audio", **cut):
    folder = source.with_name(f"{source.name}-converted")
    folder.mkdir(exist_ok=True)
    made = convert(source, Recipe("", kind, **cut), folder, lambda share: None)
    return made, folder / made.name


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [
        ("song.wma", "wmav2", RATE),
        ("song.m4a", "alac", RATE),
        ("song.ogg", "libopus", 48_000),
        ("song.aiff", "pcm_s16be", 22_050),
        ("song.wav", "adpcm_ms", RATE),
        ("song.ac3", "ac3", 48_000),
        ("song.mp2", "mp2", RATE),
    ],
)
def test_what_a_browser_cannot_play_becomes_mp3(tmp_path, name, codec, rate):
    made, result = converted(sound(tmp_path / name, codec, rate=rate), "video")

    assert (made.kind, result.suffix, codecs(result)) == ("audio", ".mp3", ["mp3"])
    assert made.length_ms == pytest.approx(2000, abs=100)
    assert lufs(result) == pytest.approx(-16, abs=1)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp3", "libmp3lame"), ("a.m4a", "aac"), ("a.flac", "flac"), ("a.wav", "pcm_s16le")],
)
def test_playable_sound_loses_its_tags_and_is_not_encoded_again(tmp_path, name, codec):
    source = sound(tmp_path / name, codec, tags={"artist": "Queen", "title": "Innuendo"})

    made, result = converted(source)

    assert (made.title, result.suffix) == ("Queen — Innuendo", source.suffix)
    assert b"".join(packets(result, "audio")) == b"".join(packets(source, "audio"))
    assert b"Innuendo" in source.read_bytes()
    assert b"Innuendo" not in result.read_bytes()


def test_a_cover_is_neither_kept_nor_taken_for_video(tmp_path):
    source = tagged(sound(tmp_path / "a.mp3"), id3(picture(), TIT2="Innuendo"))
    assert codecs(source) == ["mp3", "png"]

    made, result = converted(source, "video")

    assert (made.kind, codecs(result)) == ("audio", ["mp3"])
    assert b"PNG" not in result.read_bytes()


@pytest.mark.parametrize("level", [0.02, 0.9])
@pytest.mark.parametrize(("name", "codec"), [("a.m4a", "aac"), ("a.wav", "pcm_s16le")])
def test_loudness_is_evened_out(tmp_path, name, codec, level):
    _made, result = converted(sound(tmp_path / name, codec, wave=tone(level)))

    assert lufs(result) == pytest.approx(-16, abs=0.7)


@pytest.mark.parametrize("level", [0.02, 0.9])
@pytest.mark.parametrize("rate", [RATE, 22_050])
@pytest.mark.parametrize(("layout", "target"), [("mono", -16), ("stereo", -19)])
def test_an_mp3_is_evened_out_with_no_new_encoding(tmp_path, level, rate, layout, target):
    source = sound(tmp_path / "a.mp3", wave=tone(level), rate=rate, layout=layout)

    _made, result = converted(source)

    assert lufs(result) == pytest.approx(target - 0.4, abs=1.3)
    sound_itself = [[frame[36:] for frame in packets(one, "audio")] for one in (source, result)]
    assert sound_itself[0] == sound_itself[1]


def test_a_frame_with_a_checksum_gets_one_that_a_strict_decoder_takes(tmp_path):
    def decode(packet):
        decoder = av.CodecContext.create("mp3", "r")
        decoder.options = {"err_detect": "crccheck+explode"}
        return decoder.decode(packet)

    # Silence, with a header that promises a checksum and zeros in its place.
    silence = av.Packet(b"\xff\xfa\x90\x00" + bytes(413))
    with av.open(sound(tmp_path / "a.mp3")) as container:
        silence.stream = container.streams.audio[0]
        silence.time_base = silence.stream.time_base
        louder = amplified(silence, 4)

    assert bytes(louder)[6:38] != bytes(32)
    assert len(decode(louder)) == 1
    with pytest.raises(av.InvalidDataError):
        decode(silence)


def test_quiet_sound_with_a_loud_bang_is_not_driven_into_clipping(tmp_path):
    wave = f"{tone(0.02)}+0.5*between(t,1,1.001)"

    _made, result = converted(sound(tmp_path / "a.wav", "pcm_s16le", wave=wave))

    assert 0.7 < max(samples(result)) < 1


def test_silence_stays_silent(tmp_path):
    made, result = converted(sound(tmp_path / "a.wav", "pcm_s16le", wave="0"))

    assert (max(samples(result)), set(made.peaks)) == (0, {0})


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp3", "libmp3lame"), ("a.m4a", "aac"), ("a.flac", "flac")]
)
def test_a_cut_is_exact_and_does_not_click(tmp_path, name, codec):
    wave = "0.3*cos(2*PI*440*t)*not(between(t,4,4.5))"
    source = sound(tmp_path / name, codec, seconds=8, wave=wave)

    made, result = converted(source, start_ms=3250, end_ms=5250)

    heard = samples(result)
    assert (made.length_ms, len(heard)) == (2000, 2 * RATE)
    loud = [index / RATE for index, value in enumerate(heard) if abs(value) > 0.1]
    assert max(moment for moment in loud if moment < 1) == pytest.approx(0.75, abs=0.002)
    assert min(moment for moment in loud if moment > 1) == pytest.approx(1.25, abs=0.002)
    assert max(map(abs, heard[:20] + heard[-20:])) < 0.02


def test_a_cut_stops_at_the_clips_own_end(tmp_path):
    made, _result = converted(sound(tmp_path / "a.mp3"), start_ms=1500, end_ms=30_000)

    assert made.length_ms == 500


def test_a_cut_past_the_end_is_a_fault(tmp_path):
    assert converted(sound(tmp_path / "a.mp3"), start_ms=9000)[0].fault == "outside"


def test_the_waveform_shows_where_the_sound_is(tmp_path):
    made, _result = converted(sound(tmp_path / "a.mp3", seconds=10, wave=f"{tone()}*gt(t,5)"))

    assert len(made.peaks) == 400
    assert max(made.peaks[:195]) == 0
    assert 80 < min(made.peaks[205:]) <= max(made.peaks) == 100


def test_files_that_were_joined_play_to_the_end(tmp_path):
    parts = [sound(tmp_path / f"{rate}.ogg", "libopus", rate=48_000) for rate in range(2)]
    joined = tmp_path / "joined.ogg"
    joined.write_bytes(b"".join(part.read_bytes() for part in parts))

    assert converted(joined)[0].length_ms == pytest.approx(4000, abs=100)


def test_sound_is_taken_out_of_a_video_when_the_pack_asks_for_sound(tmp_path):
    made, result = converted(making.video(tmp_path / "a.mp4"), "audio")

    assert (made.kind, codecs(result)) == ("audio", ["aac"])


@pytest.mark.parametrize(
    ("artist", "title", "encoding"),
    [
        ("Кино", "Группа крови", "cp1251"),
        ("Ёлка", "Я", "cp1251"),
        ("Би-2 feat. Oxxxymiron", "Пора", "cp1251"),
        ("ДДТ", "Дождь", "utf-8"),
        ("Björk", "Jóga", "latin-1"),
        ("Édith Piaf", "À quoi ça sert", "latin-1"),
        ("Sigur Rós", "Hjartað hamast, þú", "latin-1"),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_an_old_tag_is_read_as_it_was_meant(tmp_path, artist, title, encoding, version):
    source = tmp_path / "a.mp3"
    if version == 2:
        tagged(sound(source, seconds=0.5), id3(encoding=encoding, TPE1=artist, TIT2=title))
    else:
        fields = b"".join(text.encode(encoding).ljust(30, b"\0") for text in (title, artist))
        content = tagged(sound(source, seconds=0.5), b"").read_bytes()
        source.write_bytes(content + (b"TAG" + fields).ljust(128, b"\0"))

    assert converted(source)[0].title == f"{artist} — {title}"
