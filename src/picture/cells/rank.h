/* Medians and their like. */
#pragma once

/* The value that would be at @rank if they were sorted. It reorders them. */
float nf_select_rank (float *values, int count, int rank);
