/* The parts of a fixed pattern, from which its sentences and its picture are made. */
#pragma once

#include "core/grid.h"

typedef struct
{
  NfUnitSet base_units;
  NfUnitSet cover_units;
  NfDigits digits;
  NfCellSet cells[3];
} NfPattern;
