"""What a cell holds besides its digit: pencil marks, typed or written, and crossings-out."""

import random

import numpy
import torch
from PIL import Image, ImageDraw, ImageFilter

import glyphs

FINE = 3  # layers are drawn this many times too large
Place = tuple[float, float, float]  # a mark's middle, from the cell's, and its height; in cells


def pick_glyph(bank: glyphs.Bank) -> Image.Image:
    image = Image.fromarray(bank.tiles[random.randrange(len(bank.tiles))].numpy())
    return image.crop(image.point(lambda level: level > 60).getbbox())


def place_in_threes() -> list[Place]:
    height, pitch = random.uniform(0.14, 0.29), random.uniform(0.25, 0.33)
    places = random.sample(range(9), random.choice((1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9)))
    if random.random() < 0.15:  # one above another looks most like a digit
        places = random.choice(([1, 4], [4, 7], [1, 4, 7]))
    return [((place % 3 - 1) * pitch, (place // 3 - 1) * pitch, height)
            for place in (places if places != [4] else [4, 5])]


def place_in_corners(most_height: float) -> list[Place]:
    corners = random.sample([(-1, -1), (1, -1), (-1, 1), (1, 1)], random.choice((1, 1, 1, 2, 2, 3)))
    height = random.uniform(0.18, most_height)
    return [(x * random.uniform(0.17, 0.5 - height / 3), y * random.uniform(0.17, 0.5 - height / 2),
             height * random.uniform(0.9, 1.1)) for x, y in corners]


def place_in_rows(aspects: list[float], most_height: float, shake: float) -> list[Place]:
    """Side by side, often touching, against any edge or in the middle. A long row is broken."""
    most = random.choice((3, 4, 5, 6))
    rows = [aspects] if len(aspects) < most else [aspects[::2], aspects[1::2]]
    gap = random.uniform(0.1 - 6 * shake, 0.25)
    longest = max(sum(row) + gap * (len(row) - 1) for row in rows)
    height = min(random.uniform(0.16 + 3 * shake, most_height), 0.95 / longest, 0.8 / len(rows))
    across, down = (random.choice((-1, -1, 0, 1, random.uniform(-1, 1))) for _ in range(2))
    y = down * (0.46 - 0.55 * height * len(rows)) - 0.55 * height * (len(rows) - 1)
    places = []
    for row in rows:
        x = across * (0.46 - longest * height / 2) - longest * height / 2
        for aspect in row:
            places.append((x + aspect * height / 2, y + random.gauss(0, shake),
                           height * random.gauss(1, 4 * shake)))
            x += (aspect + gap) * height
        y += 1.1 * height
    return places


def draw_marks(bank: glyphs.Bank, is_written: bool, side: int, cell: int) -> Image.Image:
    images = [pick_glyph(bank) for _ in range(9)]
    squeeze = random.uniform(0.7, 1.1) if is_written else 1
    aspects = [squeeze * image.width / image.height for image in images]
    style, shake = random.random(), 0.02 * is_written
    if style < (0.15 if is_written else 0.55):
        places = [(x + random.gauss(0, shake), y + random.gauss(0, shake), height)
                  for x, y, height in place_in_threes()]
    elif style < 0.75:
        places = place_in_rows(aspects[:random.choice((2, 2, 2, 2, 3, 3, 4, 5, 6))],
                               0.6 if is_written else 0.34, shake)
    else:
        places = place_in_corners(0.45 if is_written else 0.4)

    layer = Image.new("L", (FINE * side, FINE * side))
    draw = ImageDraw.Draw(layer)
    lit_share, light = (not is_written and random.random() < 0.35) * 0.4, random.randint(50, 255)
    for place, image, aspect in zip(places, images, aspects):
        x, y, height = (FINE * cell * length for length in place)
        x, y, ink = x + FINE * side / 2, y + FINE * side / 2, 255
        # A lit mark in the middle joins its neighbours into something like a digit.
        if random.random() < lit_share * (2 if place[:2] == (0, 0) else 1):
            shape, reach = random.choice((draw.ellipse, draw.rectangle)), 0.7 * height
            shape((x - reach, y - reach, x + reach, y + reach), light)
            ink = 255 * (light < 150)
        size = (max(round(height * aspect), 2), round(height))
        layer.paste(ink, (round(x - size[0] / 2), round(y - size[1] / 2)),
                    image.resize(size, Image.Resampling.BILINEAR))
        if is_written and random.random() < 0.06:
            draw.line((x - height / 2, y + height / 2, x + height / 2, y - height / 2), 255, FINE)
    # A pen is no finer for writing small.
    if is_written and random.random() < 0.45:
        layer = Image.blend(layer, layer.filter(ImageFilter.MaxFilter(3)), random.uniform(0.4, 1))
    return layer.reduce(FINE)


def make_marks(bank: glyphs.Bank, is_written: bool, side: int, cell: int) -> torch.Tensor:
    return torch.from_numpy(numpy.stack([numpy.asarray(draw_marks(bank, is_written, side, cell))
                                         for _ in range(20000 if is_written else 6000)]))


def cross_out(tile: torch.Tensor) -> Image.Image:
    """A cross, some slashes or a scribble. One stroke alone may be part of a digit."""
    def shake(x: float, y: float) -> tuple[float, float]:
        return 2 * x + random.gauss(0, 3.5), 2 * y + random.gauss(0, 3.5)

    image = Image.fromarray(tile.numpy()).resize((2 * glyphs.TILE, 2 * glyphs.TILE))
    style, count = random.random(), random.randint(5, 12)
    if style < 0.35:
        lines = [[shake(9, 8), shake(31, 32)], [shake(31, 8), shake(9, 32)]]
        if random.random() < 0.3:  # a cross alone
            image = Image.new("L", image.size)
    elif style < 0.55:
        lines = [[shake(8, 22 + 5 * i), shake(32, 8 + 5 * i)] for i in range(3)]
    else:
        zigzag = [(10 + 20 * (i % 2), 9 + 22 * i / count) for i in range(count + 1)]
        lines = [[shake(*point[::1 if style < 0.8 else -1]) for point in zigzag]]
    pen = random.randint(2, 5)
    for line in lines:
        ImageDraw.Draw(image).line(line, 255, pen)
    return image.reduce(2)


def make_crossings(bank: glyphs.Bank) -> torch.Tensor:
    chosen = bank.tiles[torch.randint(len(bank.tiles), (3000,))]
    return torch.from_numpy(numpy.stack([numpy.asarray(cross_out(tile)) for tile in chosen]))
