/* The options of the commands that run a strategy. */
#pragma once

#include "strategy/strategy.h"

/* (transfer full): the help for --strategy. */
char *nf_describe_strategy_option (NfStrategy by_default);
/* Reads the value of --strategy, or prints why it is none. A NULL @id leaves @strategy as it is. */
gboolean nf_parse_strategy (const char *id, NfStrategy *strategy);

/* The entry for --max-steps, which fills @text. */
GOptionEntry nf_max_steps_option (char **text);
