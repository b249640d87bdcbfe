"""The three papers' ways to vary a training photo."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageEnhance, ImageOps

Augment = Callable[[np.ndarray, np.random.Generator], np.ndarray]

# AutoAugment's ImageNet policy (Cubuk and others, 2019): operation, chance, strength from 0 to 9.
IMAGENET_POLICY = [
    [("posterize", 0.4, 8), ("rotate", 0.6, 9)],
    [("solarize", 0.6, 5), ("autocontrast", 0.6, 0)],
    [("equalize", 0.8, 0), ("equalize", 0.6, 0)],
    [("posterize", 0.6, 7), ("posterize", 0.6, 6)],
    [("equalize", 0.4, 0), ("solarize", 0.2, 4)],
    [("equalize", 0.4, 0), ("rotate", 0.8, 8)],
    [("solarize", 0.6, 3), ("equalize", 0.6, 0)],
    [("posterize", 0.8, 5), ("equalize", 1.0, 0)],
    [("rotate", 0.2, 3), ("solarize", 0.6, 8)],
    [("equalize", 0.6, 0), ("posterize", 0.4, 6)],
    [("rotate", 0.8, 8), ("colour", 0.4, 0)],
    [("rotate", 0.4, 9), ("equalize", 0.6, 0)],
    [("equalize", 0.0, 0), ("equalize", 0.8, 0)],
    [("invert", 0.6, 0), ("equalize", 1.0, 0)],
    [("colour", 0.6, 4), ("contrast", 1.0, 8)],
    [("rotate", 0.8, 8), ("colour", 1.0, 2)],
    [("colour", 0.8, 8), ("solarize", 0.8, 7)],
    [("sharpness", 0.4, 7), ("invert", 0.6, 0)],
    [("shear", 0.6, 5), ("equalize", 1.0, 0)],
    [("colour", 0.4, 0), ("equalize", 0.6, 0)],
    [("equalize", 0.4, 0), ("solarize", 0.2, 4)],
    [("solarize", 0.6, 5), ("autocontrast", 0.6, 0)],
    [("invert", 0.6, 0), ("equalize", 1.0, 0)],
    [("colour", 0.6, 4), ("contrast", 1.0, 8)],
    [("equalize", 0.8, 0), ("equalize", 0.6, 0)],
]
GREY = (128, 128, 128)


def _enhanced(enhancer: Any) -> Callable[[Image.Image, float], Image.Image]:
    return lambda image, level: enhancer(image).enhance(1 + 0.9 * level)


OPERATIONS: dict[str, Callable[[Image.Image, float], Image.Image]] = {  # the level is from -1 to 1
    "autocontrast": lambda image, level: ImageOps.autocontrast(image),
    "equalize": lambda image, level: ImageOps.equalize(image),
    "invert": lambda image, level: ImageOps.invert(image),
    "posterize": lambda image, level: ImageOps.posterize(image, 8 - round(4 * abs(level))),
    "solarize": lambda image, level: ImageOps.solarize(image, round(256 * (1 - abs(level)))),
    "rotate": lambda image, level: image.rotate(30 * level, Image.Resampling.BILINEAR, fillcolor=GREY),
    "shear": lambda image, level: image.transform(
        image.size, Image.Transform.AFFINE, (1, 0.3 * level, 0, 0, 1, 0), fillcolor=GREY
    ),
    "colour": _enhanced(ImageEnhance.Color),
    "contrast": _enhanced(ImageEnhance.Contrast),
    "sharpness": _enhanced(ImageEnhance.Sharpness),
}


def autoaugment(pixels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """After a random flip, as in ImageNet training."""
    image = Image.fromarray(_flipped(pixels, random))
    for name, chance, strength in IMAGENET_POLICY[random.integers(len(IMAGENET_POLICY))]:
        if random.random() < chance:
            image = OPERATIONS[name](image, random.choice([-1, 1]) * strength / 9)
    return np.asarray(image)


def warp(pixels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Rotation to 30°; shift, shear and zoom of 0.2; a horizontal flip; the nearest pixel fills gaps."""
    shear, *zoom = random.uniform(-0.2, 0.2, 3)
    linear = _rotation(random.uniform(-30, 30)) @ [[1, shear], [0, 1]] @ np.diag(np.add(zoom, 1))
    return _flipped(_moved(pixels, linear, random.uniform(-0.2, 0.2, 2), cv2.BORDER_REPLICATE), random)


def turn_and_recolour(pixels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """For a leaf on black. The flip adds the turns beyond 180°."""
    turned = _moved(pixels, _rotation(45 * int(random.integers(5))), np.zeros(2), cv2.BORDER_CONSTANT)
    tint = random.uniform(0.75, 1.25) * random.uniform(0.95, 1.05, 3)
    return np.clip(_flipped(turned, random) * tint, 0, 255).astype(np.uint8)


def _flipped(pixels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    return pixels[:, ::-1] if random.random() < 0.5 else pixels


def _rotation(degrees: float) -> np.ndarray:
    return cv2.getRotationMatrix2D((0, 0), float(degrees), 1)[:, :2]


def _moved(pixels: np.ndarray, linear: np.ndarray, shift: np.ndarray, border: int) -> np.ndarray:
    side = len(pixels)
    centre = np.full(2, (side - 1) / 2)
    matrix = np.column_stack([linear, centre - linear @ centre + shift * side])
    return cv2.warpAffine(np.asarray(pixels), matrix, (side, side), borderMode=border)
