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

static int
compare_members (gconstpointer a, gconstpointer b, gpointer offset)
{
  const double first = *(const double *) ((const char *) a + GPOINTER_TO_SIZE (offset));
  const double second = *(const double *) ((const char *) b + GPOINTER_TO_SIZE (offset));

  return (first < second) - (first > second);
}

void
nf_sort_falling (GArray *array, gsize offset)
{
  g_array_sort_with_data (array, compare_members, GSIZE_TO_POINTER (offset));
}
