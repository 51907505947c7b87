#!/usr/bin/python3
"""Trains the net that reads a cell, and writes its weights and the outputs that the tests expect.

On Debian 12:

    sudo apt install $(src/picture/training/train.py --packages)
    src/picture/training/train.py

Listing the packages itself needs python3-torch, python3-numpy and python3-pil.
"""

import argparse
import io
import random
import struct
from pathlib import Path

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

import cells
import glyphs

SEED = 9
STEPS = 9500
ROOT = Path(__file__).resolve().parents[3]
WEIGHTS = ROOT / "src/picture/net.weights"
PACKAGES = ["python3-torch", "python3-numpy", "python3-pil", "libopenblas0-serial",
            glyphs.SAMPLES_PACKAGE, *glyphs.PRINT_PACKAGES, *glyphs.HAND_PACKAGES]

# As in net.c: inputs, outputs, kernel, stride, padding, and whether 2×2 pooling follows.
LAYERS = ((1, 16, 5, 2, 2, False), (16, 32, 3, 1, 1, True), (32, 48, 3, 1, 1, False),
          (48, 64, 3, 1, 1, True), (64, 64, 3, 1, 1, False), (64, 128, 4, 1, 0, False))
OUTPUTS = 16  # ten for no digit and the digits, these five, and one to fill a vector
HANDWRITTEN, FOREIGN, MARKS, HEIGHT, WIDTH = range(10, 15)


def make_net() -> nn.Sequential:
    parts = []
    for inputs, outputs, kernel, stride, padding, pools in LAYERS:
        parts.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False))
        parts += [nn.MaxPool2d(2)] * pools + [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
    return nn.Sequential(*parts, nn.Conv2d(LAYERS[-1][1], OUTPUTS, 1), nn.Flatten())


def measure_loss(outputs: Tensor, batch: cells.Batch) -> Tensor:
    def measure_flag(output: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(outputs[:, output], truth.float(),
                                                           reduction="none")

    is_digit = (batch.digits > 0) & ~batch.is_foreign
    # A turned digit is no particular digit, but must not pass for a blank.
    digit = torch.where(batch.is_foreign, -(1.001 - outputs[:, :10].softmax(1)[:, 0]).log(),
                        functional.cross_entropy(outputs[:, :10], batch.digits, reduction="none"))
    return (digit + 0.5 * measure_flag(FOREIGN, batch.is_foreign)
            + 0.3 * measure_flag(MARKS, batch.has_marks)
            + is_digit * 0.6 * measure_flag(HANDWRITTEN, batch.is_handwritten)
            + (is_digit | batch.has_marks) * ((outputs[:, HEIGHT] - batch.heights).abs()
                                              + (outputs[:, WIDTH] - batch.widths).abs())).mean()


def train(net: nn.Sequential, maker: cells.Maker, steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    total = 0.0
    for step in range(1, steps + 1):
        batch = maker.make_batch()
        loss = measure_loss(net(batch.patches), batch)
        optimiser.zero_grad(set_to_none=True)
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 250 == 0:
            print(f"Step {step}: loss {total / 250:.4f}", flush=True)
            total = 0


def pack_floats(values: Tensor) -> bytes:
    return struct.pack(f"<{values.numel()}f", *values.flatten().tolist())


def quantise(net: nn.Sequential) -> bytes:
    """Rounds the net's weights to eight bits. For each layer, the file has each output's scale,
    then each one's bias, then the weights by row, column, input and output."""
    norms = [part for part in net if isinstance(part, nn.BatchNorm2d)]
    packed = b""
    for layer, norm in zip((part for part in net if isinstance(part, nn.Conv2d)), [*norms, None]):
        unit = layer.weight.abs().amax((1, 2, 3), keepdim=True) / 127
        levels = (layer.weight / unit).round()
        layer.weight.copy_(levels * unit)
        scale, bias = unit.flatten(), layer.bias
        if norm is not None:
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scale, bias = scale * gain, norm.bias - norm.running_mean * gain
        packed += pack_floats(scale) + pack_floats(bias)
        packed += levels.permute(2, 3, 1, 0).to(torch.int8).numpy().tobytes()
    return packed


def resume(net: nn.Sequential, maker: cells.Maker) -> None:
    """Undoes quantise(). The file has the norms folded into the weights, so each is set to change
    nothing on a sample of cells."""
    file = io.BytesIO(WEIGHTS.read_bytes())

    def take(count: int, kind: str) -> Tensor:
        chunk = file.read(count * numpy.dtype(kind).itemsize)
        return torch.tensor(numpy.frombuffer(chunk, kind), dtype=torch.float)

    values = torch.cat([maker.make_batch().patches for _ in range(8)])
    for part in net:
        if isinstance(part, nn.Conv2d):
            outputs, inputs, kernel, _ = part.weight.shape
            scale, bias = take(outputs, "<f4"), take(outputs, "<f4")
            levels = take(part.weight.numel(), "i1").view(kernel, kernel, inputs, outputs)
            part.weight.copy_((levels * scale).permute(3, 2, 0, 1))
            if part.bias is not None:
                part.bias.copy_(bias)
        elif isinstance(part, nn.BatchNorm2d):
            part.weight.copy_(values.std((0, 2, 3)))
            part.bias.copy_(values.mean((0, 2, 3)) + bias)
        values = part(values)


def pack_examples(net: nn.Sequential, maker: cells.Maker) -> bytes:
    """Eight patches, in signed sixtieths, each followed by the net's outputs."""
    patches = (maker.make_batch().patches[7::16] * 60).round()
    return b"".join(patch.to(torch.int8).numpy().tobytes() + pack_floats(outputs)
                    for patch, outputs in zip(patches, net(patches / 60)))


def report(net: nn.Sequential, maker: cells.Maker) -> None:
    right, seen = torch.zeros(2), torch.zeros(2)
    for _ in range(40):
        batch = maker.make_batch()
        is_right = net(batch.patches)[:, :10].argmax(1) == batch.digits
        kinds = torch.stack((~batch.is_handwritten, batch.is_handwritten)) & ~batch.is_foreign
        right += (kinds & is_right).sum(1)
        seen += kinds.sum(1)
    print("Made cells right: {:.2%} printed or blank, {:.2%} handwritten".format(*right / seen))


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the net that reads a cell.")
    parser.add_argument("--packages", action="store_true", help="list the Debian packages needed")
    parser.add_argument("--steps", type=int, default=STEPS, help="fewer make a quick trial")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--rate", type=float, default=5e-3, help="the highest learning rate")
    arguments = parser.parse_args()
    if arguments.packages:
        print(*PACKAGES)
        return

    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # sums come out the same only in the same order
    torch.set_flush_denormal(True)
    maker, net = cells.Maker(), make_net().to(memory_format=torch.channels_last)
    if arguments.resume:
        with torch.no_grad():
            resume(net, maker)
    train(net, maker, arguments.steps, arguments.rate)
    net.eval()
    with torch.no_grad():
        WEIGHTS.write_bytes(quantise(net))
        (ROOT / "tests/picture/net.examples").write_bytes(pack_examples(net, maker))
        report(net, maker)


if __name__ == "__main__":
    main()
