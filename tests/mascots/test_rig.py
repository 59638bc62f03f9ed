import re
from xml.etree import ElementTree

import pytest

import okey_assets
from okey.mascots import MASCOTS
from okey.play.names import AVATARS
from okey_scenes.mascots import Mood
from okey_scenes.mascots.clip import SWAPS, Clip, Keys
from okey_scenes.mascots.rig import load_clips, load_rig
from okey_scenes.mascots.sheet import load_sheet

ART = okey_assets.ROOT / "art"
DRAWINGS = sorted(
    path for kind in ("mascots", "animals", "avatars") for path in ART.glob(f"{kind}/*.svg")
)
DRAWN_BY_PYGAME = {"svg", "title", "defs", "radialGradient", "stop", "g", "path", "ellipse"}


@pytest.mark.parametrize("path", DRAWINGS, ids=lambda path: path.stem)
def test_the_art_keeps_to_what_pygame_can_draw(path):
    for element in ElementTree.parse(path).iter():
        tag = re.sub("{.*}", "", element.tag)
        assert tag in DRAWN_BY_PYGAME
        assert not (tag == "g" and "opacity" in element.attrib)
        assert tag != "radialGradient" or element.get("gradientUnits") == "userSpaceOnUse"


@pytest.mark.parametrize("name", [*MASCOTS, *AVATARS])
def test_every_mood_has_a_clip_that_can_loop(name):
    assert set(load_clips(name)) - set(load_rig(name).fidgets) == set(Mood)
    for clip in load_clips(name).values():
        assert clip.loop_from < clip.seconds
        assert all(times == sorted(times) for times, _ in (clip.dials | clip.swaps).values())


@pytest.mark.parametrize("name", [*MASCOTS, *AVATARS])
def test_every_drawing_that_a_key_names_exists(name):
    rig, parts = load_rig(name), load_sheet(name).parts
    known = {"emote": set(load_sheet("emotes").parts), "lead_arm": rig.arms, "off_arm": rig.arms}
    for layer in rig.layers:
        drawings = {part.partition("-")[2] for part in parts if part.startswith(layer.part)}
        known[layer.by] = known.get(layer.by, set()) | drawings
    known["prop"] = {drawing for layer in rig.layers for drawing in layer.unless}
    assert set(rig.speech) <= known["mouth"]
    for clip in load_clips(name).values():
        for swap, (_, drawings) in clip.swaps.items():
            # A shared mood moves the brows, which not every animal has.
            if swap != "brows" or swap in known:
                assert set(drawings) <= {SWAPS[swap], *known[swap]}


def test_dials_glide_and_swaps_jump_and_both_loop():
    keys = [{"at": 1, "nod": 10, "eyes": "shut"}, {"at": 2, "nod": 20}]
    clip = Clip.of(Keys(keys, loop_from=1))
    assert [clip.pose(time).dials["nod"] for time in (0, 0.5, 1.5, 2.5)] == [0, 5, 15, 15]
    assert [clip.pose(time).swaps["eyes"] for time in (0.9, 1, 2.5)] == ["open", "shut", "shut"]


def test_a_misspelt_channel_is_refused_by_name():
    with pytest.raises(ValueError, match="titl"):
        Clip.of(Keys([{"at": 1, "titl": 5}]))
