/* Lets a program run straight from its build folder. */
#pragma once

/* (transfer full): the build's subfolder @name, or NULL where the program is installed. */
char *nf_uninstalled_folder (const char *name);
