#include "app/model/runs/step-window.h"

#include "app/model/base/job.h"

enum
{
  PAGE_STEPS = 128,
  CACHED_PAGES = 8
};

/* Reaching a step costs a replay, and the steps after it next to nothing: so they come in pages. */
typedef struct
{
  guint64 first;
  guint requested;
  NfStepItem *items[PAGE_STEPS];
  GCancellable *job;
} Page;

struct _NfStepWindow
{
  GObject parent_instance;
  NfRun *run;
  guint64 steps;
  guint64 skipped; /* the steps before the first row */
  guint rows;
  GQueue pages; /* the most recently used first */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NfStepWindow, nf_step_window, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

typedef struct
{
  NfRun *run;
  Page *page; /* for the UI thread alone; the job is cancelled before the page goes */
  guint64 first;
  guint count;
  GPtrArray *steps;
} Fetch;

static void
fetch_free (gpointer data)
{
  Fetch *fetch = data;

  nf_run_unref (fetch->run);
  g_ptr_array_unref (fetch->steps);
  g_free (fetch);
}

static gboolean
collect_step (const NfFrame *frame, gpointer steps)
{
  g_ptr_array_add (steps, nf_step_ref (frame->step));
  return TRUE;
}

static gpointer
fetch_steps (gpointer data, GCancellable *cancellable, GError **error)
{
  Fetch *fetch = data;

  nf_run_visit (fetch->run, fetch->first, fetch->count, collect_step, fetch->steps, cancellable);
  return data;
}

static void
fetched_cb (gpointer owner, gpointer data, const GError *error)
{
  const Fetch *fetch = data;

  for (guint i = 0; i < fetch->steps->len; i++)
    nf_step_item_set_step (fetch->page->items[i], fetch->steps->pdata[i]);
}

static void
fill_page (NfStepWindow *self, Page *page)
{
  static const NfJob job = { fetch_steps, fetched_cb, fetch_free, NULL };
  const guint count = MIN (PAGE_STEPS, self->steps - page->first + 1);

  if (count <= page->requested)
    return;
  for (; page->requested < count; page->requested++)
    page->items[page->requested] = nf_step_item_new (page->first + page->requested, NULL);

  Fetch *fetch = g_new (Fetch, 1);
  *fetch = (Fetch){ nf_run_ref (self->run), page, page->first, count, nf_step_array_new () };
  if (nf_run_is_quick_to_reach (self->run, page->first))
    {
      fetched_cb (self, fetch_steps (fetch, NULL, NULL), NULL);
      fetch_free (fetch);
    }
  else
    nf_job_start (&job, self, fetch, &page->job);
}

static void
page_free (gpointer data)
{
  Page *page = data;

  nf_job_cancel (&page->job);
  for (guint i = 0; i < page->requested; i++)
    g_object_unref (page->items[i]);
  g_free (page);
}

static Page *
take_page (NfStepWindow *self, guint64 first)
{
  for (GList *link = self->pages.head; link != NULL; link = link->next)
    {
      Page *page = link->data;

      if (page->first == first)
        {
          g_queue_delete_link (&self->pages, link);
          return page;
        }
    }
  if (self->pages.length >= CACHED_PAGES)
    page_free (g_queue_pop_tail (&self->pages));

  Page *page = g_new0 (Page, 1);
  page->first = first;
  return page;
}

static gpointer
get_item (GListModel *model, guint row)
{
  NfStepWindow *self = NF_STEP_WINDOW (model);

  if (row >= self->rows)
    return NULL;

  const guint64 number = nf_step_window_number_at (self, row);
  Page *page = take_page (self, number - (number - 1) % PAGE_STEPS);

  g_queue_push_head (&self->pages, page);
  fill_page (self, page);
  return g_object_ref (page->items[number - page->first]);
}

static guint
get_n_items (GListModel *model)
{
  return NF_STEP_WINDOW (model)->rows;
}

static GType
get_item_type (GListModel *model)
{
  return NF_TYPE_STEP_ITEM;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
}

/* Apart from adding: told of both at once, GTK looks for its old rows among all the new ones. */
static void
remove_rows (NfStepWindow *self)
{
  const guint before = self->rows;

  self->rows = 0;
  if (before > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, before, 0);
}

static void
add_rows (NfStepWindow *self)
{
  const guint before = self->rows;

  self->rows = MIN (self->steps - self->skipped, NF_STEP_WINDOW_ROWS);
  if (self->rows > before)
    g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->rows - before);
}

void
nf_step_window_set_run (NfStepWindow *self, NfRun *run)
{
  g_queue_clear_full (&self->pages, page_free);
  g_clear_pointer (&self->run, nf_run_unref);
  self->run = run != NULL ? nf_run_ref (run) : NULL;
  self->steps = self->skipped = 0;
  remove_rows (self);
}

void
nf_step_window_grow (NfStepWindow *self, guint64 steps)
{
  self->steps = MAX (self->steps, steps);
  add_rows (self);
}

guint
nf_step_window_reveal (NfStepWindow *self, guint64 number)
{
  g_return_val_if_fail (number >= 1 && number <= self->steps, 0);

  const guint64 first_needed = number - MIN (number - 1, PAGE_STEPS);
  const guint64 last_needed = MIN (number + PAGE_STEPS, self->steps);

  if (first_needed <= self->skipped || last_needed > self->skipped + self->rows)
    {
      remove_rows (self);
      self->skipped = number - MIN (number, NF_STEP_WINDOW_ROWS / 2);
      add_rows (self);
    }
  return number - self->skipped - 1;
}

guint64
nf_step_window_number_at (NfStepWindow *self, guint row)
{
  return self->skipped + row + 1;
}

static void
nf_step_window_dispose (GObject *object)
{
  nf_step_window_set_run (NF_STEP_WINDOW (object), NULL);
  G_OBJECT_CLASS (nf_step_window_parent_class)->dispose (object);
}

static void
nf_step_window_class_init (NfStepWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_step_window_dispose;
}

static void
nf_step_window_init (NfStepWindow *self)
{
}
