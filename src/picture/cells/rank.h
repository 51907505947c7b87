/* Medians and their like. */
#pragma once

#include <glib.h>

/* The value that would be at @rank if they were sorted. It reorders them. */
float nf_select_rank (float *values, int count, int rank);

/* Sorts structs by their double at @offset, the greatest first. */
void nf_sort_falling (GArray *array, gsize offset);
