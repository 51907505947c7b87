/* Sets of the digits 1 to 9. */
#pragma once

#include <glib.h>

/* Bit d - 1 stands for the digit d. */
typedef guint16 NfDigits;

enum
{
  NF_ALL_DIGITS = 0x1ff
};

static inline NfDigits
nf_digit_bit (int digit)
{
  return (NfDigits) (1U << (digit - 1));
}

static inline gboolean
nf_digits_has (NfDigits digits, int digit)
{
  return (digits >> (digit - 1)) & 1;
}

static inline int
nf_digits_count (NfDigits digits)
{
  /* Spreads the bits to nibbles and adds them up: the builtin is a call on baseline x86-64. */
  return (int) ((digits * 0x200040008001ULL & 0x111111111111111ULL) * 0x1111111111111111ULL >> 60);
}

/* The lowest digit, or 0 for the empty set. */
static inline int
nf_digits_first (NfDigits digits)
{
  return __builtin_ffs (digits);
}

/* Declares @digit and runs it through @digits, rising. `break` works as usual. */
#define NF_FOR_EACH_DIGIT(digit, digits)                                                           \
  for (int digit##_rest = (digits), digit; ((digit) = __builtin_ffs (digit##_rest)) != 0;          \
       digit##_rest &= digit##_rest - 1)

/* "149" */
typedef struct
{
  char text[10];
} NfDigitsText;

static inline NfDigitsText
nf_digits_text (NfDigits digits)
{
  NfDigitsText list = { "" };
  int length = 0;

  NF_FOR_EACH_DIGIT (digit, digits)
    list.text[length++] = (char) ('0' + digit);
  return list;
}
