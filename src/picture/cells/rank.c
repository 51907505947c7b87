#include "picture/cells/rank.h"

float
nf_select_rank (float *values, int count, int rank)
{
  for (int low = 0, high = count - 1; low < high;)
    {
      const float pivot = values[rank];
      int i = low, j = high;

      while (i <= j)
        if (values[i] < pivot)
          i++;
        else if (values[j] > pivot)
          j--;
        else
          {
            const float other = values[i];

            values[i++] = values[j];
            values[j--] = other;
          }
      low = j < rank ? i : low;
      high = rank < i ? j : high;
    }
  return values[rank];
}
