"""Handwritten digits, made by shaking the ways in which people draw them."""

import math
import random

from PIL import Image, ImageDraw

Point = tuple[float, float]

# Each way is strokes, parted by "|". A stroke is a curve through points, written as two digits,
# x then y, from the top left.
WAYS = {
    1: ["50 59", "50 59", "23 41 60|60 59", "05 33 60|60 69", "32 50|50 59|29 89",
        "07 43 60|60 65 79", "41 50|50 59", "14 60|60 59|09 98"],
    2: ["12 30 70 83 55 19|19 58 99", "12 40 72 56 29 08 27 59 98", "11 50 72 19|19 99",
        "10 80|80 19|19 99", "23 21 50 72 46 19|19 48 89", "21 50 73 58 19 17 47 89"],
    3: ["11 40 71 63 34|34 75 87 59 18", "10 80|80 34|34 75 87 59 18",
        "20 60 72 44|44 76 68 39 19", "12 40 81 63 44|44 85 88 49 27"],
    4: ["20 05|05 95|70 79", "60 06|06 96|60 69", "50 23 06|06 96|63 69",
        "10 13 25 55 74|80 74 79", "40 15 27 56 96|64 59", "20 14|14 84|80 69",
        "69 60|60 15|15 95", "30 04 26 95|63 59"],
    5: ["20 14|14 53 86 68 39 08|20 90", "80 20|20 24|24 64 87 59 18",
        "90 40 22 34 75 77 49 18", "31 24|24 65 77 49 19|31 90", "30 23|23 64 87 59 29|41 90"],
    6: ["70 32 15 28 59 87 65 35 17", "60 23 17 49 77 75 46 38", "81 50 22 16 39 78 85 54 16",
        "40 14 18 49 88 86 56 49", "70 34 27 49 77 55 26"],
    7: ["00 90|90 39", "10 80|80 49|25 85", "02 10|10 80|80 64 49", "11 41 80|80 55 39|15 94",
        "12 10|10 80|80 59|35 95", "10 50 81|81 75 69"],
    8: ["71 40 12 44 77 59 28 26 54 81", "44 22 50 72 44|44 17 49 87 44",
        "80 30 22 55 78 49 17 44 90", "54 31 50 71 54 27 39 68 66 54",
        "21 50 71 44 17 39 78 65 33 21"],
    9: ["81 50 12 24 54 81|81 79", "81 40 12 34 73 81|81 86 69 39 18", "71 40 12 24 53 71|71 49",
        "70 31 13 44 72|80 85 68 29", "73 34 12 40 71 74 67 39"],
}


def make_curve(points: list[Point]) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for corners in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (0, 0.2, 0.4, 0.6, 0.8):
            weights = (-t**3 + 2 * t**2 - t, 3 * t**3 - 5 * t**2 + 2,
                       -3 * t**3 + 4 * t**2 + t, t**3 - t**2)
            curve.append((sum(w * x for w, (x, _) in zip(weights, corners)) / 2,
                          sum(w * y for w, (_, y) in zip(weights, corners)) / 2))
    return [*curve, points[-1]]


def draw_digit(digit: int) -> Image.Image:
    """White on black, at no particular size."""
    strokes = [stroke.split() for stroke in random.choice(WAYS[digit]).split("|")]
    width, waist = random.uniform(3.2, 6), random.uniform(-1, 1)
    places = {}
    for name in sorted({name for stroke in strokes for name in stroke}):
        x, y = int(name[0]) + random.gauss(0, 0.5), int(name[1]) + random.gauss(0, 0.33)
        places[name] = (22 + x * width, 14 + (y + waist * math.sin(y * math.pi / 9)) * 7)

    image = Image.new("L", (96, 96))
    pen = random.choice((3, 4, 4, 5, 5, 6, 7, 9))
    for stroke in strokes:
        dx, dy = random.gauss(0, 0.9), random.gauss(0, 0.9)
        curve = make_curve([(places[name][0] + dx, places[name][1] + dy) for name in stroke])
        ImageDraw.Draw(image).line(curve, random.randint(190, 255), pen, "curve")
    return image
