"""Drawing a mascot's parts where its skeleton puts them."""

from collections.abc import Iterator, Sequence

from pygame import Vector2

from okey_scenes.mascots.actor import Actor
from okey_scenes.mascots.rig import Layer, load_rig
from okey_scenes.mascots.sheet import load_sheet
from okey_scenes.mascots.skeleton import Skeleton, stepped
from okey_scenes.ui import look_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite

_TOP_OF_THE_SHELL = (0, -122)
_UNSTRETCHED = 1.0, 1.0


class Figure:
    def __init__(self, name: str, zoom: float, actor: Actor, skeleton: Skeleton) -> None:
        self._rig = load_rig(name)
        self._sheet = load_sheet(name)
        self._zoom = zoom
        self._actor = actor
        self._skeleton = skeleton
        self._bare = [layer for layer in self._rig.layers if layer.on != "hand"]
        self._hatted = [layer for layer in self._bare if layer.part not in self._rig.hat.covers]
        self._swaps: dict[str, str] = {}
        self._parts: dict[int, list[tuple[Layer, str]]] = {}

    def draw_body(self, canvas: Canvas, at: Vector2, hat: str) -> None:
        self.draw_layers(canvas, at, self._hatted if hat else self._bare)
        if hat:
            self._draw_hat(canvas, at, hat)

    def draw_layers(self, canvas: Canvas, at: Vector2, layers: Sequence[Layer]) -> None:
        if not (shown := self._shown(layers)):
            return
        bones, gaze, zoom = self._skeleton, self._actor.gaze, self._zoom
        dials, (neck_x, neck_y) = self._actor.pose.dials, self._rig.neck
        # With the neck on a whole pixel, the features cannot shimmer against the head.
        neck = canvas.to_stage(round(canvas.to_pixels(at + bones.neck * zoom)))
        for layer, part in shown:
            stretch = _UNSTRETCHED
            if layer.on == "head":
                offset = Vector2(
                    layer.pivot[0] - neck_x + layer.follow[0] * gaze.x,
                    layer.pivot[1] - neck_y + layer.follow[1] * gaze.y,
                )
                place, angle = neck + offset.rotate(bones.tilt) * zoom, bones.tilt
            elif layer.on == "body":
                place, angle = at + bones.on_body(layer.pivot) * zoom, bones.lean
                stretch = stretch if layer.swing else bones.stretch
            else:
                place, angle = at + (bones.prop if layer.on == "hand" else bones.root) * zoom, 0
            if layer.swing:
                pendulum = bones.prop_swing if layer.on == "hand" else bones.head_swing
                angle = stepped(angle + layer.swing * pendulum.angle, 3)
            if layer.wag or layer.perk:
                angle += stepped(layer.wag * dials["wag"] + layer.perk * dials["perk"], 3)
            if layer.puffs:
                if (size := stepped(dials["puff"], 0.06)) < 0.3:
                    continue
                stretch, angle = (size, size), 0
            sprite = self._sheet.sprite(canvas, part, zoom, layer.pivot)
            canvas.draw(sprite, place, angle=angle, zoom=1 if stretch == _UNSTRETCHED else stretch)

    def draw_arms(self, canvas: Canvas, at: Vector2) -> None:
        for arm in self._skeleton.arms.values():
            sprite = self._arm(canvas, arm.drawing)
            place = at + arm.shoulder * self._zoom
            canvas.draw(sprite, place, angle=arm.angle, zoom=(arm.side, arm.stretch))

    def draw_emote(self, canvas: Canvas, at: Vector2, emote: str, size: float) -> None:
        place = at + Vector2(self._rig.emote) * self._zoom
        canvas.draw(self._emote(canvas, emote), place, zoom=stepped(size, 0.1))

    def sprites(self, canvas: Canvas) -> Iterator[Sprite]:
        """Every drawing that it may need."""
        for layer in self._rig.layers:
            for part in self._sheet.parts:
                if part.partition("-")[0] == layer.part:
                    yield self._sheet.sprite(canvas, part, self._zoom, layer.pivot)
        yield from (self._arm(canvas, drawing) for drawing in self._rig.arms)
        yield from (self._emote(canvas, emote) for emote in load_sheet("emotes").parts)

    def _draw_hat(self, canvas: Canvas, at: Vector2, name: str) -> None:
        bones, hat, zoom = self._skeleton, self._rig.hat, self._zoom
        if self._actor.pose.swaps["form"] == "out":
            neck = canvas.to_stage(round(canvas.to_pixels(at + bones.neck * zoom)))
            place = neck + (Vector2(hat.at) - self._rig.neck).rotate(bones.tilt) * zoom
        else:
            place = at + bones.on_body(_TOP_OF_THE_SHELL) * zoom
        sprite = canvas.svg(look_art.hat(name), hat.zoom * zoom, anchor=(0, 0))
        canvas.draw(sprite, place, angle=bones.tilt + hat.tilt)

    def _shown(self, layers: Sequence[Layer]) -> list[tuple[Layer, str]]:
        """Those that the pose shows, with their drawings. They seldom change."""
        if (swaps := self._actor.pose.swaps) != self._swaps:
            self._swaps, self._parts = swaps.copy(), {}
        if id(layers) not in self._parts:
            hiding = swaps["eyes"], swaps["form"], swaps["prop"]
            self._parts[id(layers)] = [
                (layer, part)
                for layer in layers
                if layer.unless.isdisjoint(hiding) and (part := self._drawing(layer, swaps))
            ]
        return self._parts[id(layers)]

    def _drawing(self, layer: Layer, swaps: dict[str, str]) -> str | None:
        if layer.by and (part := f"{layer.part}-{swaps[layer.by]}") in self._sheet.parts:
            return part
        return layer.part if layer.part in self._sheet.parts else None

    def _arm(self, canvas: Canvas, drawing: str) -> Sprite:
        return self._sheet.sprite(canvas, f"arm-{drawing}", self._zoom, self._rig.shoulder)

    def _emote(self, canvas: Canvas, emote: str) -> Sprite:
        return load_sheet("emotes").sprite(canvas, emote, self._zoom, (0, 0))
