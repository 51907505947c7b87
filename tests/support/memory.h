/* What Linux tells of a process, for the benchmarks. */
#pragma once

/* The number that follows @key in a file such as /proc/self/status. */
double read_process_figure (const char *path, const char *key);

/* The most memory that this process has had resident. */
double peak_megabytes (void);
