#include "app/model/products/products.h"

#include "app/model/products/drawings.h"
#include "app/model/products/walkthrough.h"
#include "formats/read-back.h"
#include "formats/writer.h"

#include <glib/gi18n.h>
#include <string.h>

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static GBytes *
make_solution (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  NfGrid solution;
  gboolean several;

  if (!nf_excerpt_find_solution (excerpt, &solution, &several, cancellable, error))
    return NULL;
  return nf_write_grid (&solution, &nf_default_dialect);
}

static GBytes *
make_marks (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  return take_text (nf_write_pencil_marks (&excerpt->position));
}

static GBytes *
make_game (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  g_autofree char *line = nf_write_game_line (&excerpt->game);

  return take_text (g_strconcat (line, "\n", NULL));
}

static GBytes *
make_png (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  const NfDrawing board = nf_drawing_of_board (excerpt);

  return nf_image_file_new (&board, NF_IMAGE_PNG);
}

static GBytes *
make_svg (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  const NfDrawing board = nf_drawing_of_board (excerpt);

  return nf_image_file_new (&board, NF_IMAGE_SVG);
}

static gboolean
fill_puzzle (const NfExcerpt *excerpt, NfBooklet *booklet, GCancellable *cancellable,
             GError **error)
{
  NfScene scene;

  nf_scene_init (&scene, &excerpt->puzzle);
  nf_booklet_add_board (booklet, &scene, 1);
  return TRUE;
}

static gboolean
fill_solution (const NfExcerpt *excerpt, NfBooklet *booklet, GCancellable *cancellable,
               GError **error)
{
  NfGrid solution;
  gboolean several;
  NfScene scene;

  if (!nf_excerpt_find_solution (excerpt, &solution, &several, cancellable, error))
    return FALSE;
  nf_scene_init_solved (&scene, &excerpt->puzzle, &solution);
  nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_BODY,
                            several ? _ ("One of several solutions") : _ ("Solution"));
  nf_booklet_add_board (booklet, &scene, 1);
  return TRUE;
}

static const NfProduct products[] = {
  { "solution", N_ ("Export Solution"), "-solution.csv", TRUE, make_solution, NULL },
  { "marks", N_ ("Export Pencil Marks"), "-marks.txt", FALSE, make_marks, NULL },
  { "game", N_ ("Export Game"), "-game.txt", FALSE, make_game, NULL },
  { "walkthrough", N_ ("Export Walkthrough"), "-walkthrough.txt", FALSE, nf_walkthrough_make_text,
    NULL },
  { "png", N_ ("Export Board"), ".png", FALSE, make_png, NULL },
  { "svg", N_ ("Export Board"), ".svg", FALSE, make_svg, NULL },
  { "puzzle-pdf", N_ ("Save as PDF"), ".pdf", FALSE, NULL, fill_puzzle },
  { "solution-pdf", N_ ("Save as PDF"), "-solution.pdf", TRUE, NULL, fill_solution },
  { "walkthrough-pdf", N_ ("Save as PDF"), "-walkthrough.pdf", FALSE, NULL,
    nf_walkthrough_fill_booklet },
};

const NfProduct *
nf_product_from_id (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (products); i++)
    if (g_str_equal (products[i].id, id))
      return &products[i];
  return NULL;
}

char *
nf_product_find_loss (const NfProduct *product, const NfExcerpt *excerpt)
{
  if (product->make_file == make_marks)
    return nf_pencil_marks_loss (&excerpt->position);
  return product->make_file == make_game ? nf_game_line_loss (&excerpt->game) : NULL;
}

NfBooklet *
nf_product_make_booklet (const NfProduct *product, const NfExcerpt *excerpt,
                         GCancellable *cancellable, GError **error)
{
  g_autoptr (NfBooklet) booklet = nf_booklet_new (excerpt->title);

  nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_TITLE, excerpt->title);
  return product->fill_booklet (excerpt, booklet, cancellable, error) ? g_steal_pointer (&booklet)
                                                                      : NULL;
}

static GBytes *
make_pdf (const NfProduct *product, const NfExcerpt *excerpt, GCancellable *cancellable,
          GError **error)
{
  g_autoptr (NfBooklet) booklet = nf_product_make_booklet (product, excerpt, cancellable, error);

  if (booklet == NULL)
    return NULL;
  return nf_booklet_to_pdf (booklet, excerpt->paper_width, excerpt->paper_height, cancellable);
}

GBytes *
nf_product_make_file (const NfProduct *product, const NfExcerpt *excerpt, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GBytes) contents = product->make_file != NULL
                                    ? product->make_file (excerpt, cancellable, error)
                                    : make_pdf (product, excerpt, cancellable, error);

  /* What was stopped half-way must not pass for the whole. */
  if (contents == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&contents);
}
