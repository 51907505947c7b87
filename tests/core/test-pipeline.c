#include "core/pipeline.h"
#include "support/testing.h"

enum
{
  LEAD = 4
};

/* Some tasks are slow, so that later ones end before them. */
static void
square (gpointer task, guint64 index, gpointer n_begun, GCancellable *stop)
{
  g_atomic_int_inc ((int *) n_begun);
  g_usleep (index % 10 == 0 ? 1000 : 0);
  *(guint64 *) task = index * index;
}

static void
results_come_in_order_and_threads_keep_their_lead (void **state)
{
  static const NfTaskKind kind = { square, NULL, sizeof (guint64), LEAD };

  for (int n_threads = 1; n_threads <= 7; n_threads += 3)
    {
      int n_begun = 0;
      g_autoptr (NfPipeline) pipeline = nf_pipeline_new (&kind, &n_begun, G_MAXUINT64, n_threads);

      for (int i = 0; i < 200; i++)
        {
          guint64 result = 0;

          assert_true (nf_pipeline_take (pipeline, &result, NULL, NULL));
          assert_int_equal (result, i * i);
          assert_true (g_atomic_int_get (&n_begun) <= i + 1 + LEAD * n_threads);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (results_come_in_order_and_threads_keep_their_lead),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
