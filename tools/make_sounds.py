"""Synthesise the game's sounds, the same each time. Needs numpy, and sox and lame to encode them.

python tools/make_sounds.py [NAME...] [--out FOLDER]
"""

import argparse
import shutil
import subprocess
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from wave import open as open_wav

import numpy as np
from numpy.random import Generator
from sound_recipes import music, pieces, pond, table, voices
from sound_recipes.synthesis import RATE, Wave, band, faded, loudness

from okey_scenes.ui.audio import AMBIENCES, EFFECTS, FANFARES, FOLDER, MUSIC

LOUDEST_PEAK = 0.6
"""Leaves room for the encoder's overshoot, and for sounds that play together."""
WEB_FOLDER = FOLDER.parent / "web" / "sounds"
# What the browser client plays, and how many takes of each. Older iPhones have no Ogg.
FOR_THE_WEB = {
    **{name: EFFECTS[name] for name in ("clack", "draw", "flip", "pick", "slot", "sort", "plop")},
    **dict.fromkeys(("shuffle", "turn", "refuse", "show", "point", "good"), 1),
    **dict.fromkeys(("hops", "pip", "shelly", *FANFARES, *MUSIC.values()), 1),
}

# Each recipe, with its loudness in dB. What is heard most often is the quietest.
RECIPES: dict[str, tuple[Callable[[Generator], Wave], float]] = {
    "button": (table.button, -27),
    "pick": (table.pick, -30),
    "slot": (table.slot, -26),
    "clack": (table.clack, -26),
    "draw": (table.draw, -28),
    "flip": (table.flip, -27),
    "stack": (table.stack, -27),
    "sort": (table.sort, -26),
    "shuffle": (table.shuffle, -25),
    "die": (table.die, -27),
    "plop": (table.plop, -25),
    "curtain": (table.curtain, -27),
    "turn": (music.turn, -24),
    "refuse": (music.refuse, -24),
    "point": (music.point, -26),
    "good": (music.good, -22),
    "show": (music.show, -21),
    "finish": (music.finish, -19),
    "finish_okey": (music.finish_okey, -19),
    "finish_pairs": (music.finish_pairs, -19),
    "finish_both": (music.finish_both, -19),
    "fanfare": (music.fanfare, -17),
    "fanfare_grand": (music.fanfare_grand, -16),
    "drawn": (music.drawn, -22),
    "podium": (music.podium, -19),
    **{
        mascot + mood: (partial(voices.chirp, mascot, mood), level)
        for mascot, (*_voice, level) in voices.VOICES.items()
        for mood in voices.MOODS
    },
    "afternoon": (pond.afternoon, -27),
    "evening": (pond.evening, -27),
    "music_afternoon": (pieces.afternoon, -20),
    "music_evening": (pieces.evening, -20),
}


def rendered(name: str, number: int) -> Wave:
    recipe, level = RECIPES[name]
    wave = recipe(np.random.default_rng([zlib.crc32(name.encode()), number]))
    if name in AMBIENCES:
        gain = level - loudness(wave.mean(axis=1), 1.0)
    elif name in MUSIC.values():
        gain = level - loudness(wave, 1.0)
    else:
        wave = _trimmed(band(np.pad(wave, RATE // 10), 50, 8000))
        gain = level - loudness(wave)
    return wave * min(10 ** (gain / 20), LOUDEST_PEAK / np.abs(wave).max())


def _trimmed(wave: Wave) -> Wave:
    """Without the silence at each end, but for a moment in which to fade."""
    size = np.abs(wave) / np.abs(wave).max()
    start, end = np.flatnonzero(size > 0.01)[0], np.flatnonzero(size > 0.003)[-1]
    return faded(np.pad(wave[start - 100 : end], (150, 0)), 0.005, 0.03)


def encode(wave: Wave, path: Path, quality: int) -> None:
    source = ["-t", "f64", "-r", str(RATE), "-c", str(wave.ndim), "-"]
    # -R fixes the stream's serial number, which is otherwise random.
    command = ["sox", "-R", *source, "-C", str(quality), "--comment", "", str(path)]
    subprocess.run(command, input=wave.tobytes(), check=True)


def encode_for_the_web(wave: Wave, path: Path, quality: int) -> None:
    with TemporaryDirectory() as folder:
        source = Path(folder) / "source.wav"
        with open_wav(str(source), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(wave * 32767).astype(np.int16).tobytes())
        command = ["lame", "--quiet", "-V", str(quality), "--resample", "22.05"]
        subprocess.run([*command, source, path], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="all of them, if none is given")
    parser.add_argument("--out", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in RECIPES]:
        parser.error(f"there is no sound {unknown[0]!r}: the sounds are {', '.join(RECIPES)}")
    names = arguments.names or RECIPES
    for encoder in ("sox", "lame") if FOR_THE_WEB.keys() & names else ("sox",):
        if shutil.which(encoder) is None:
            parser.error(f"{encoder} is needed to encode the sounds, and is not installed")
    folder, web_folder = arguments.out or FOLDER, arguments.out or WEB_FOLDER
    for each in (folder, web_folder):
        each.mkdir(parents=True, exist_ok=True)
    for name in names:
        for number in range(1, EFFECTS.get(name, 1) + 1):
            wave = rendered(name, number)
            path = folder / f"{name}-{number}.ogg"
            encode(wave, path, 2 if name in MUSIC.values() else 3 if name in AMBIENCES else 5)
            if number <= FOR_THE_WEB.get(name, 0):
                quality = 9 if name in MUSIC.values() else 5
                encode_for_the_web(wave, web_folder / f"{path.stem}.mp3", quality)
            peak = 20 * np.log10(np.abs(wave).max())
            print(f"{path.name:22} {len(wave) / RATE:5.2f} s, peak {peak:5.1f} dB")


if __name__ == "__main__":
    main()
