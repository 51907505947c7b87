"""What can stand in a cell: printed and handwritten digits, and other signs."""

import random
import subprocess
from dataclasses import dataclass

import numpy
import torch
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import strokes

PRINT_PACKAGES = """
    fonts-b612 fonts-cabin fonts-cantarell fonts-comfortaa fonts-comic-neue
    fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core fonts-dejavu-extra
    fonts-firacode fonts-freefont-ttf fonts-inter fonts-lato fonts-league-spartan
    fonts-liberation2 fonts-linuxlibertine fonts-open-sans fonts-paratype fonts-quicksand
    fonts-roboto-unhinted fonts-urw-base35 fonts-vollkorn""".split()
HAND_PACKAGES = """
    fonts-breip fonts-bwht fonts-dkg-handwriting fonts-humor-sans fonts-kristi fonts-rufscript
    fonts-sjfonts fonts-tomsontalks""".split()
SAMPLES_PACKAGE = "opencv-doc"
UNFIT_FACES = ("D050000L", "StandardSymbols", "LinBiolinum_K", "LinLibertine_I", "Hairline",
               "MathTeX")

TILE = 40  # pixels a side
HEIGHT = 24  # of the glyph in it


@dataclass
class Bank:
    tiles: torch.Tensor  # bytes, TILE a side
    digits: torch.Tensor


def list_files(package: str, *endings: str) -> list[str]:
    paths = subprocess.check_output(["dpkg", "--listfiles", package], text=True).splitlines()
    return sorted(path for path in paths if path.endswith(endings))


def load_fonts(packages: list[str]) -> list[ImageFont.FreeTypeFont]:
    """Italics are rare in puzzles, so most are left out."""
    return [ImageFont.truetype(path, 64, layout_engine=ImageFont.Layout.BASIC)
            for package in packages for path in list_files(package, ".ttf", ".otf")
            if not any(name in path for name in UNFIT_FACES)
            and (random.random() < 0.3 or not ("Italic" in path or "Oblique" in path))]


def draw_text(font: ImageFont.FreeTypeFont, text: str) -> Image.Image:
    image = Image.new("L", (160, 128))
    ImageDraw.Draw(image).text((80, 64), text, 255, font, "mm")
    return image


def make_tile(image: Image.Image) -> Image.Image:
    left, top, right, bottom = image.getbbox()
    half = (bottom - top) * TILE / HEIGHT / 2
    x, y = (left + right) / 2, (top + bottom) / 2
    square = image.crop((round(x - half), round(y - half), round(x + half), round(y + half)))
    return square.resize((TILE, TILE), Image.Resampling.HAMMING)


def make_bank(glyphs: list[tuple[Image.Image, int]]) -> Bank:
    drawn = [(image, digit) for image, digit in glyphs if image.getbbox()]
    tiles = numpy.stack([numpy.asarray(make_tile(image)) for image, _ in drawn])
    return Bank(torch.from_numpy(tiles), torch.tensor([digit for _, digit in drawn]))


def make_printed(fonts: list[ImageFont.FreeTypeFont]) -> Bank:
    """Some programs write 0 for a blank. Many newspapers' 1 is a bare stem."""
    glyphs = [(draw_text(font, str(digit)), digit) for font in fonts for digit in range(1, 10)]
    glyphs += [(draw_text(font, "0"), 0) for font in fonts[::4]]
    glyphs += [(Image.new("L", (width, 64), 255), 1) for width in range(6, 14)]
    return make_bank(glyphs)


def make_foreign(fonts: list[ImageFont.FreeTypeFont]) -> Bank:
    """What crosswords, calendars and larger Sudokus hold."""
    texts = [*"ACDEFHKLMNPRUVWXYacdefhkmnprsuvwx#%&@", *map(str, range(10, 32))]
    return make_bank([(draw_text(font, text), 0)
                      for font in fonts for text in random.sample(texts, 6)])


def thin_out(ink: torch.Tensor) -> torch.Tensor:
    """The middle lines of the strokes, by Zhang and Suen's method."""
    ways = ((1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1))
    for step in range(10):
        ring = [ink.roll(way, (0, 1)) for way in ways]
        count = sum(neighbour.byte() for neighbour in ring)
        rises = sum((~ring[i - 1] & ring[i]).byte() for i in range(8))
        north, east, south, west = ring[::2]
        kept = north & west & (east | south) if step % 2 else east & south & (north | west)
        ink = ink & ~((count >= 2) & (count <= 6) & (rises == 1) & ~kept)
    return ink


def load_samples() -> list[tuple[Image.Image, int]]:
    """OpenCV's sheet of real handwriting, five rows of a hundred for each digit. Its pen is
    much broader than a solver's, so each digit is also drawn again with finer ones."""
    sheet = Image.open(list_files(SAMPLES_PACKAGE, "/data/digits.png")[0]).convert("L")
    samples = []
    for row in range(5, 50):
        strip = sheet.crop((0, row * 20, 2000, row * 20 + 20))
        broad = strip.resize((6000, 60), Image.Resampling.BICUBIC)
        lines = thin_out(torch.from_numpy(numpy.array(broad)) > 110)
        middle = Image.fromarray(lines.byte().numpy() * 255)
        strips = [broad.point(lambda level: (level - 70) * 2),
                  middle.filter(ImageFilter.GaussianBlur(1)).point(lambda level: level * 3.5 - 40),
                  middle.filter(ImageFilter.MaxFilter(3))]
        samples += [(image.crop((x, 0, x + 60, 60)), row // 5)
                    for image in strips for x in range(0, 6000, 60)]
    return samples


def make_handwritten() -> Bank:
    digits = range(1, 10)
    typed = [(draw_text(font, str(digit)), digit)
             for font in load_fonts(HAND_PACKAGES) for digit in digits]
    drawn = [(strokes.draw_digit(digit), digit) for digit in digits for _ in range(1300)]
    return make_bank(load_samples() + drawn + typed * 6)
