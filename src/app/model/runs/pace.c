#include "app/model/runs/pace.h"

#include "words/step-text.h"

#include <math.h>

#define GLANCE_SECONDS 1.0 /* to find the place on the board */
#define WORDS_A_SECOND 4.0
#define CHARACTERS_A_SECOND 6.0
#define SINGLE_SECONDS 0.5
#define BRISKEST_SINGLE_SECONDS 0.15
#define RUN_SECONDS 118.0
#define SEARCH_SECONDS 75.0
#define FIRST_SEARCH_SPEED 0.7
#define FASTEST_SPOKEN_SPEED 2

/* The opening is the reasoning before any search. */
struct NfPace
{
  guint speed;
  GArray *dwells; /* of double: the seconds for each step of the opening */
  guint64 step;
  double seconds;       /* on @step; in a search at Auto, since @search_start */
  guint64 search_start; /* the step from which it speeds up */
};

double
nf_reading_seconds (const char *text)
{
  double seconds = GLANCE_SECONDS;
  gboolean in_word = FALSE;

  for (const char *c = text; *c != '\0'; c = g_utf8_find_next_char (c, NULL))
    {
      const gunichar character = g_utf8_get_char (c);
      const gboolean is_wide = g_unichar_iswide (character);
      const gboolean was_in_word = in_word;

      in_word = !is_wide && !g_unichar_isspace (character);
      if (is_wide && g_unichar_isalpha (character))
        seconds += 1 / CHARACTERS_A_SECOND;
      else if (in_word && !was_in_word)
        seconds += 1 / WORDS_A_SECOND;
    }
  return seconds;
}

typedef struct
{
  GArray *reading; /* of double: the seconds for each step, with 0 for a single */
  gboolean reasons_after_guesses;
  gboolean has_search;
  int singles;
  double seconds; /* of all the reading */
} Opening;

static gboolean
add_to_opening (const NfFrame *frame, gpointer data)
{
  Opening *opening = data;
  const NfStep *step = frame->step;

  opening->has_search = step->kind == NF_STEP_BACKTRACK
                        || (step->kind == NF_STEP_GUESS && !opening->reasons_after_guesses);
  if (opening->has_search)
    return FALSE;

  g_autofree char *text = nf_step_is_single (step) ? NULL : nf_step_reason (step, &frame->before);
  const double seconds = text != NULL ? nf_reading_seconds (text) : 0;

  g_array_append_val (opening->reading, seconds);
  opening->singles += text == NULL;
  opening->seconds += seconds;
  return TRUE;
}

/* Where time is short, the singles give way first. */
static GArray *
plan_opening (NfRun *run)
{
  Opening opening = { .reading = g_array_new (FALSE, FALSE, sizeof (double)),
                      .reasons_after_guesses = nf_run_get_strategy (run) == NF_STRATEGY_LOGIC };

  nf_run_visit (run, 1, G_MAXUINT64, add_to_opening, &opening, NULL);

  const double budget = RUN_SECONDS - (opening.has_search ? SEARCH_SECONDS : 0);
  const double spare = (budget - opening.seconds) / MAX (opening.singles, 1);
  const double single = CLAMP (spare, BRISKEST_SINGLE_SECONDS, SINGLE_SECONDS);
  const double share = MIN ((budget - opening.singles * single) / MAX (opening.seconds, 1), 1);

  for (guint i = 0; i < opening.reading->len; i++)
    {
      double *dwell = &g_array_index (opening.reading, double, i);

      *dwell = *dwell > 0 ? *dwell * share : single;
    }
  return opening.reading;
}

NfPace *
nf_pace_new (NfRun *run, guint speed, guint64 start)
{
  NfPace *pace = g_new0 (NfPace, 1);

  pace->speed = speed;
  pace->step = MAX (start, 1);
  if (speed == NF_SPEED_AUTO)
    {
      pace->dwells = plan_opening (run);
      pace->search_start = MAX (pace->step, pace->dwells->len + 1);
    }
  return pace;
}

void
nf_pace_free (NfPace *pace)
{
  g_clear_pointer (&pace->dwells, g_array_unref);
  g_free (pace);
}

/* The steps made in @seconds, by a speed that is multiplied by e every 1 / @growth seconds. */
static double
count_search_steps (double growth, double seconds)
{
  return FIRST_SEARCH_SPEED * expm1 (growth * seconds) / growth;
}

/* The least that gets through @steps in time, by bisection. */
static double
find_growth (guint64 steps)
{
  double low = 0;
  double high = 1;

  for (int i = 0; i < 40; i++)
    {
      const double middle = (low + high) / 2;

      if (count_search_steps (middle, SEARCH_SECONDS) < (double) steps)
        low = middle;
      else
        high = middle;
    }
  return high;
}

static void
advance_search (NfPace *pace, guint64 steps)
{
  const guint64 left = steps + 1 - pace->search_start;
  const double made = count_search_steps (find_growth (left), pace->seconds);

  pace->step = pace->search_start + (made < (double) left ? (guint64) made : left);
}

static gboolean
is_in_opening (const NfPace *pace)
{
  return pace->step <= pace->dwells->len;
}

static double
get_dwell (const NfPace *pace)
{
  return g_array_index (pace->dwells, double, pace->step - 1);
}

guint64
nf_pace_advance (NfPace *pace, double seconds, guint64 steps)
{
  pace->seconds += seconds;
  if (pace->speed != NF_SPEED_AUTO)
    {
      const guint64 due = (guint64) (pace->seconds * pace->speed);

      pace->seconds -= (double) due / pace->speed;
      pace->step = MIN (pace->step + due, steps + 1);
      return pace->step;
    }

  for (; is_in_opening (pace) && pace->seconds >= get_dwell (pace); pace->step++)
    pace->seconds -= get_dwell (pace);
  if (!is_in_opening (pace))
    advance_search (pace, steps);
  return pace->step;
}

gboolean
nf_pace_is_hurried (const NfPace *pace)
{
  if (pace->speed != NF_SPEED_AUTO)
    return pace->speed > FASTEST_SPOKEN_SPEED;
  return !is_in_opening (pace) || get_dwell (pace) < GLANCE_SECONDS;
}
