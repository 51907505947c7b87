"""Batches of made cells, as a camera or a screen gives them. Lengths are in cells, from the
cell's middle. Paper is 0, and the grid's usual ink is 1."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

import glyphs
import marks

# As in net.h and patch.c.
SIDE = 32
CELL = 28
MIDDLE = slice(7, 25)
CONTRAST_FLOOR = 0.35

BATCH = 128
PRINTED, HANDWRITTEN, FOREIGN = 52, 34, 3  # of a batch; the rest have no large glyph
PIXELS = torch.arange(SIDE, dtype=torch.float)
X = ((PIXELS - (SIDE - 1) / 2) / CELL).view(1, 1, SIDE)
Y = X.transpose(1, 2)
INDEX = torch.arange(BATCH).view(-1, 1, 1)
IS_HANDWRITTEN = (INDEX >= PRINTED) & (INDEX < PRINTED + HANDWRITTEN)
IS_DIGIT = INDEX < PRINTED + HANDWRITTEN
IS_BLANK = INDEX >= PRINTED + HANDWRITTEN + FOREIGN


@dataclass
class Batch:
    patches: Tensor
    digits: Tensor
    heights: Tensor  # of the digit, or else of the marks
    widths: Tensor
    is_handwritten: Tensor
    is_foreign: Tensor  # not a digit the right way up
    has_marks: Tensor


def uniform(low: float, high: float) -> Tensor:
    return torch.empty(BATCH, 1, 1).uniform_(low, high)


def normal(spread: float) -> Tensor:
    return torch.randn(BATCH, 1, 1).clamp(-2.5, 2.5) * spread


def chance(share: float) -> Tensor:
    return uniform(0, 1) < share


def sign(share_negative: float) -> Tensor:
    return 1 - 2.0 * chance(share_negative)


def step(inside: Tensor) -> Tensor:
    """An edge one pixel wide."""
    return (inside * CELL + 0.5).clamp_(0, 1)


def make_waves(knots: int) -> Tensor:
    spread = functional.interpolate(torch.eye(knots)[None], SIDE, mode="linear")[0]
    return spread.T @ torch.randn(BATCH, knots, knots) @ spread


def make_blur(pixels: Tensor) -> Tensor:
    matrix = (-((PIXELS[:, None] - PIXELS) / pixels).square().clamp_(max=40) / 2).exp_()
    return matrix / matrix.sum(2, keepdim=True)


SOFTEN = make_blur(torch.tensor([[[1.5]]]))[0]
# Takes from a tile the detail that would alias when it is drawn small.
SHRINK = (torch.ones(glyphs.TILE, glyphs.TILE).triu(-1).tril(1) + torch.eye(glyphs.TILE) / 2) / 3.5


def pick(tiles: Tensor, count: int) -> Tensor:
    return tiles[torch.randint(len(tiles), (count,))] / 255


def place(tiles: Tensor, height: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """Draws each tile at the coordinates given, slanted and turned; a hand's also wobble."""
    freedom = torch.where(IS_HANDWRITTEN, 1, 0.25)
    scale = 2 * glyphs.HEIGHT / glyphs.TILE / height
    turn, slant = normal(0.1) * freedom, (normal(0.16) + 0.08 * IS_HANDWRITTEN) * freedom
    wobble = 0.045 * IS_HANDWRITTEN
    across = (x + (turn + slant) * y) * (scale * uniform(0.82, 1.25)) + make_waves(4) * wobble
    down = (y - turn * x) * scale + make_waves(4) * wobble
    source = torch.where(height < 0.45, SHRINK @ tiles @ SHRINK.T, tiles)[:, None]
    return functional.grid_sample(source, torch.stack((across, down), 3), align_corners=False)[:, 0]


def draw_lines(x: Tensor, y: Tensor) -> Tensor:
    lines = torch.zeros(BATCH, SIDE, SIDE)
    thin, faint, half = uniform(0.008, 0.035), uniform(0.05, 1) * chance(0.92), uniform(0.45, 0.54)
    for across in (x, -x, y, -y):
        is_thick = chance(0.33)
        width = torch.where(is_thick, uniform(0.02, 0.08), thin)
        beyond = across - half
        line = step(torch.where(is_thick & chance(0.2), beyond + width, width - beyond.abs()))
        lines = torch.maximum(lines, line * torch.where(is_thick, uniform(0.5, 1.3), faint))
    # A variant's diagonals, and the dashes of its cages.
    slant = step(thin - (x - y * sign(0.5)).abs() * 0.7)
    slant = torch.maximum(slant, slant.flip(2) * chance(0.15)) * chance(0.04)
    cage = step(0.015 - (torch.maximum(x.abs(), y.abs()) - 0.4).abs()) * ((x + y) * 40).sin().relu()
    lines = torch.maximum(lines, (slant * uniform(0.1, 0.55) + cage * chance(0.02)))
    return lines * sign(0.15)


def draw_highlight(x: Tensor, y: Tensor, height: Tensor) -> Tensor:
    """A square or a disc, filled or outlined, under the digit."""
    distance = torch.where(chance(0.35), (x * x + y * y).sqrt(), torch.maximum(x.abs(), y.abs()))
    inside = torch.where(chance(0.3), 0.5 * height + uniform(0.1, 0.2), uniform(0.39, 0.52))
    inside = inside - distance
    shape = step(inside) - step(inside - uniform(0.03, 0.09)) * chance(0.35)
    return shape * uniform(0.05, 1.1) * sign(0.6) * chance(0.22)


def compress(image: Tensor, roughness: Tensor) -> Tensor:
    """JPEG's loss, in blocks of 8 pixels that lie anywhere."""
    k = torch.arange(8.0)
    basis = (math.pi * k[:, None] * (k + 0.5) / 8).cos() / 2
    basis[0] /= math.sqrt(2)
    blocks = torch.block_diag(*[basis] * 4).roll(int(torch.randint(8, ())), 1)
    quantum = (1 + (PIXELS[:, None] % 8 + PIXELS % 8) / 3) * uniform(0.1, 0.62) ** 5 * roughness
    return blocks.T @ (((blocks @ image @ blocks.T) / quantum).round() * quantum) @ blocks


def photograph(image: Tensor, blur: Tensor, roughness: Tensor, is_photo: Tensor) -> Tensor:
    """Blur, a phone's sharpening, folds, grain and JPEG."""
    image = make_blur(blur * uniform(0.8, 1.2)) @ image @ make_blur(blur).transpose(1, 2)
    image *= blur.clamp(min=1) ** 0.7  # the usual ink is blurred too
    image += (image - SOFTEN @ image @ SOFTEN.T) * uniform(0, 1) * chance(0.2)
    fold = (X * normal(1) + Y * normal(1) + normal(0.3)) * uniform(2, 16)
    shadow = torch.where(chance(0.5), fold.tanh(), 1 / (1 + fold * fold)) * chance(0.2)
    dirt = (make_waves(3) * uniform(0, 0.3) ** 2 + make_waves(14) * uniform(0, 0.28) ** 2
            + torch.randn_like(image) * uniform(0, 0.25) ** 2 + shadow * normal(0.2))
    return compress(image + dirt * roughness * is_photo, roughness)


def normalise(image: Tensor, is_photo: Tensor) -> Tensor:
    """As patch.c does: the middle's median is paper, and ink is the side that strays further,
    though in a photo the other cells mostly settle that."""
    middle = image[:, MIDDLE, MIDDLE].flatten(1)
    paper = middle.median(1, keepdim=True).values
    middle = middle - paper
    is_settled = (is_photo & chance(0.8)).flatten()
    polarity = torch.where(((middle * middle * middle).sum(1) < 0) & ~is_settled, -1, 1)
    floor = CONTRAST_FLOOR * uniform(0.75, 1.3).flatten()
    gain = polarity / torch.maximum(middle.abs().amax(1), floor)
    return ((image - paper[:, None]) * gain.view(-1, 1, 1)).clamp_(-2, 2)


def measure_extent(ink: Tensor, axis: int) -> Tensor:
    """From the first ink to the last, in cells. Axis 1 gives the width, and 2 the height."""
    is_inked = ink.amax(axis) > 0.3 * ink.amax((1, 2))[:, None]
    ends = (is_inked * PIXELS).amax(1) + (is_inked * PIXELS.flip(0)).amax(1)
    return ((ends - SIDE + 2).clamp(min=0) / CELL).view(-1, 1, 1)


class Maker:
    def __init__(self) -> None:
        fonts = glyphs.load_fonts(glyphs.PRINT_PACKAGES)
        printed, self.handwritten = glyphs.make_printed(fonts), glyphs.make_handwritten()
        self.banks = ((printed, PRINTED), (self.handwritten, HANDWRITTEN),
                      (glyphs.make_foreign(fonts), FOREIGN),
                      (printed, BATCH - PRINTED - HANDWRITTEN - FOREIGN))
        self.typed_marks = marks.make_marks(printed, False, SIDE, CELL)
        self.written_marks = marks.make_marks(self.handwritten, True, SIDE, CELL)
        self.crossings = marks.make_crossings(self.handwritten)

    def pick_glyphs(self) -> tuple[Tensor, Tensor]:
        picks = [(bank, torch.randint(len(bank.tiles), (count,))) for bank, count in self.banks]
        tiles = torch.cat([bank.tiles[chosen] for bank, chosen in picks]) / 255
        digits = torch.cat([bank.digits[chosen] for bank, chosen in picks])
        return tiles, digits.view(-1, 1, 1) * IS_DIGIT

    def draw_surroundings(self, x: Tensor, y: Tensor, ink: Tensor, roughness: Tensor,
                          is_photo: Tensor) -> Tensor:
        """Lines, a speck or a dot, a smudge, the page's other side, and a neighbour's stroke."""
        dot_x, dot_y = normal(0.25) * is_photo, normal(0.25)
        dot = step(uniform(0.01, 0.06) - ((x - dot_x) ** 2 + (y - dot_y) ** 2).sqrt())
        others = ink[torch.randperm(BATCH)]
        soft = make_blur(uniform(0.6, 1.8))
        behind = torch.where(chance(0.75), others, pick(self.typed_marks, BATCH)).flip(2)
        ghost = (soft @ behind @ soft.transpose(1, 2)).roll(
            (torch.randn(2) * 5).round().int().tolist(), (1, 2))
        stray = others.roll(SIDE // 2, 1) * step(y * sign(0.5) - uniform(0.33, 0.5))
        smudge = (make_waves(9) - uniform(0.7, 1.4)).clamp_(0, 1) * uniform(0, 0.5) * chance(0.15)
        stains = (ghost * uniform(0, 0.33) * chance(0.35) + smudge) * roughness
        wallpaper = make_waves(7) * uniform(0, 0.25) * roughness * (~is_photo & chance(0.06))
        return (draw_lines(x, y) + wallpaper + dot * uniform(0.2, 1) * chance(0.1) * roughness
                + is_photo * (stains + stray * chance(0.06)))

    def draw_second_thoughts(self, x: Tensor, y: Tensor, strength: Tensor, is_crossed: Tensor,
                             is_photo: Tensor) -> Tensor:
        """A digit that was crossed out, or what a rubber left of a digit or of marks."""
        tiles = torch.where(is_crossed, pick(self.crossings, BATCH),
                            pick(self.handwritten.tiles, BATCH))
        height = torch.where(is_crossed & IS_HANDWRITTEN, uniform(0.35, 0.55), uniform(0.45, 0.85))
        old = place(tiles, height, x + normal(0.05), y + normal(0.05))
        rubbed = torch.where(chance(0.7), old, pick(self.written_marks, BATCH))
        rubbed = torch.lerp(rubbed, SOFTEN @ rubbed @ SOFTEN.T, uniform(0, 0.7))
        rubbed *= (1 + make_waves(5) * uniform(0, 0.3)) * torch.where(
            IS_BLANK, uniform(0.03, 0.19), strength * uniform(0.05, 0.45))
        is_rubbed = is_photo & (IS_BLANK | IS_HANDWRITTEN) & chance(0.35)
        return torch.where(is_crossed, old * strength, rubbed * is_rubbed)

    def make_batch(self) -> Batch:
        tiles, digits = self.pick_glyphs()
        has_marks = torch.where(IS_BLANK, chance(0.58), IS_HANDWRITTEN & chance(0.14))
        is_crossed = ~has_marks & torch.where(IS_BLANK, chance(0.16), IS_HANDWRITTEN & chance(0.03))
        is_by_hand = IS_HANDWRITTEN | is_crossed | (has_marks & chance(0.65))
        is_photo = chance(0.55) | (is_by_hand & chance(0.8))
        turn = normal(0.025) * is_photo
        x, y = X + normal(0.04) + turn * Y, Y + normal(0.04) - turn * X

        # The digit that replaces a crossed-out one is squeezed in beside it.
        aside = sign(0.5) * uniform(0.18, 0.27) * (is_crossed & IS_HANDWRITTEN)
        height = torch.where(chance(0.1), uniform(0.22, 0.42), uniform(0.4, 0.82))
        height = torch.where(IS_HANDWRITTEN, uniform(0.42, 0.98), height)
        height = torch.where(aside != 0, uniform(0.42, 0.62), height)
        stray = torch.where(IS_HANDWRITTEN, 0.06, 0.06 * height)
        ink = place(tiles, height, x + normal(1) * stray + aside, y + normal(1) * stray)
        wear = (1 - (make_waves(8) * uniform(0, 0.3) * is_photo).abs()).clamp_(min=0.2)
        is_faint = chance(0.25) | (is_by_hand & chance(0.3))
        strength = torch.where(is_faint, uniform(0.24, 0.8), uniform(0.7, 1.25))
        # A digit lost in dirt would teach the net to see digits in dirt.
        roughness = torch.where(IS_BLANK, 1.15, strength * (1.6 * height).clamp(max=1))

        notes = torch.where(is_by_hand, pick(self.written_marks, BATCH),
                            pick(self.typed_marks, BATCH))
        notes = notes.roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2)) * has_marks
        # Beside a digit, marks are fainter or keep out of its way.
        clear = 1 - (5 * SOFTEN @ ink @ SOFTEN.T).clamp_(max=1)
        beside = torch.where(chance(0.5), uniform(0.3, 0.7), clear * step(y.abs() + x.abs() - 0.3))
        glyph = ink * ~IS_BLANK
        written = torch.maximum(glyph, notes * torch.where(IS_BLANK, 1, beside)) * wear * strength
        outline = (1 - clear) * (1 - glyph) * ~IS_BLANK * chance(0.12)
        image = (torch.maximum(written, self.draw_second_thoughts(x - aside, y, strength,
                                                                  is_crossed, is_photo))
                 - outline * uniform(0, 1.5) * ~is_photo
                 + draw_highlight(x, y, height) * roughness * ~IS_HANDWRITTEN
                 + self.draw_surroundings(x, y, ink, roughness, is_photo))

        is_turned = chance(0.11) & (digits > 0)
        image = torch.where(is_turned, image.rot90(int(torch.randint(1, 4, ())), (1, 2)), image)
        most_blur = torch.where(is_by_hand | has_marks, 1.3, 3.9 * height.clamp(max=0.56))
        blur = 0.3 + uniform(0, 1) ** 1.2 * (most_blur * torch.where(is_photo, 1, 0.75) - 0.3)
        patches = normalise(photograph(image, blur, roughness, is_photo), is_photo)
        labels = (digits, torch.where(IS_BLANK, measure_extent(notes, 2), height),
                  measure_extent(torch.where(IS_BLANK, notes, ink), 1), IS_HANDWRITTEN,
                  is_turned | ~(IS_DIGIT | IS_BLANK), has_marks)
        return Batch(patches[:, None], *(label.flatten() for label in labels))
