#include "render/tree.h"

#include "words/tree-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In lines of text. */
#define LABEL_HEIGHT 1.25
#define TAIL_LINE 1.15
#define GAP 0.7
#define SIGN 0.25

enum
{
  LEVELS = NF_CELLS + 1
};

/* How far a subtree reaches to either side of its top node, at each level from its own. */
typedef struct
{
  int levels;
  double left[LEVELS];
  double right[LEVELS];
} Outline;

/* (transfer full) (nullable): the first line of a tail. */
static char *
word_forced (const NfTreeNode *node)
{
  if (node->is_folded || node->forced == 0)
    return NULL;
  /* Translators: a number of steps that a search takes without any choice. */
  return g_strdup_printf (ngettext ("%d forced", "%d forced", node->forced), node->forced);
}

/* (transfer full) (nullable): the second. */
static char *
word_outcome (const NfTreeNode *node)
{
  if (node->is_folded)
    return nf_describe_backtracks (node->cost.backtracks);
  if (node->is_solution)
    return g_strdup (_ ("Solved"));
  return node->dead_end != NF_NO_FACT ? nf_describe_dead_end (node->dead_end) : NULL;
}

/* The height of a folded subtree, and half the width of any other sign. Costs lie millions of times
 * apart, so it grows with their digits. */
static double
size_sign (const NfTreeNode *node, double line)
{
  return line * (node->is_folded ? 0.65 + 0.2 * log10 ((double) node->cost.backtracks) : SIGN);
}

/* Sizes its parts, about an axis at x = 0. */
static void
measure (NfTreeShape *shape, NfPlotPainter *painter, double line)
{
  g_autofree char *title = nf_tree_node_title (&shape->node);
  g_autofree char *forced = word_forced (&shape->node);
  g_autofree char *outcome = word_outcome (&shape->node);
  const char *const lines[] = { forced, outcome };
  const double width = nf_plot_painter_measure (painter, title).x + line;
  const double sign = size_sign (&shape->node, line);

  shape->label = (NfRect){ -width / 2, 0, width, LABEL_HEIGHT * line };
  shape->tail.x = -sign;
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL)
      {
        const double right = nf_plot_painter_measure (painter, lines[i]).x + SIGN * line;

        shape->tail.width = MAX (shape->tail.width, 2 * sign + right);
        shape->tail.height += MAX (TAIL_LINE * line, sign + SIGN * line);
      }
}

/* Puts @child to the right of the subtrees in @row, as near as it fits, and returns where. */
static double
add_to_row (Outline *row, const Outline *child, double gap)
{
  double x = 0;

  for (int level = 0; level < MIN (row->levels, child->levels); level++)
    x = MAX (x, row->right[level] + gap - child->left[level]);
  for (int level = 0; level < child->levels; level++)
    {
      row->left[level] = level < row->levels ? row->left[level] : x + child->left[level];
      row->right[level] = x + child->right[level];
    }
  row->levels = MAX (row->levels, child->levels);
  return x;
}

/* Sets @offsets for the nodes below @index, each from its parent. Returns the index after them. */
static int
arrange (const NfTreeLayout *layout, int index, double *offsets, Outline *outline)
{
  const NfTreeShape *shape = nf_tree_layout_get (layout, index);
  Outline row = { 0 };
  double axis = 0;
  int next = index + 1;

  while (next < (int) layout->shapes->len
         && nf_tree_layout_get (layout, next)->node.level > shape->node.level)
    {
      const int child = next;

      nf_tree_layout_get (layout, child)->parent = index;
      next = arrange (layout, child, offsets, outline);
      offsets[child] = add_to_row (&row, outline, GAP * layout->line);
      /* Over the child that stands, or else midway. */
      axis = offsets[child] / (nf_tree_layout_get (layout, child)->node.end == 0 ? 1 : 2);
    }
  for (int i = index + 1; i < next; i++)
    if (nf_tree_layout_get (layout, i)->parent == index)
      offsets[i] -= axis;

  outline->levels = row.levels + 1;
  outline->left[0] = MIN (shape->label.x, shape->tail.x);
  outline->right[0] = MAX (-shape->label.x, shape->tail.x + shape->tail.width);
  for (int level = 0; level < row.levels; level++)
    {
      outline->left[level + 1] = row.left[level] - axis;
      outline->right[level + 1] = row.right[level] - axis;
    }
  return next;
}

NfTreeLayout *
nf_tree_layout_new (const GArray *nodes, NfPlotPainter *painter)
{
  NfTreeLayout *layout = g_new0 (NfTreeLayout, 1);
  const double line = layout->line = nf_plot_painter_measure (painter, "8").y;
  g_autofree double *offsets = g_new0 (double, nodes->len);
  double tails[LEVELS] = { 0 };
  double tops[LEVELS + 1] = { GAP * line };
  Outline outline = { 0 };

  layout->shapes = g_array_new (FALSE, FALSE, sizeof (NfTreeShape));
  for (guint i = 0; i < nodes->len; i++)
    {
      NfTreeShape shape = { .node = g_array_index (nodes, NfTreeNode, i), .parent = -1 };

      measure (&shape, painter, line);
      tails[shape.node.level] = MAX (tails[shape.node.level], shape.tail.height);
      g_array_append_val (layout->shapes, shape);
    }

  arrange (layout, 0, offsets, &outline);
  for (int level = 0; level < outline.levels; level++)
    {
      tops[level + 1] = tops[level] + (LABEL_HEIGHT + GAP) * line + tails[level];
      offsets[0] = MAX (offsets[0], GAP * line - outline.left[level]);
      layout->size.x = MAX (layout->size.x, outline.right[level] + GAP * line);
    }
  layout->size = (NfPoint){ offsets[0] + layout->size.x, tops[outline.levels] };

  for (int i = 0; i < (int) nodes->len; i++)
    {
      NfTreeShape *shape = nf_tree_layout_get (layout, i);

      offsets[i] += i > 0 ? offsets[shape->parent] : 0;
      shape->label.x += offsets[i];
      shape->label.y = tops[shape->node.level];
      shape->tail.x += offsets[i];
      shape->tail.y = shape->label.y + shape->label.height;
    }
  return layout;
}

void
nf_tree_layout_free (NfTreeLayout *layout)
{
  g_array_unref (layout->shapes);
  g_free (layout);
}

/* How a part of the tree is drawn. */
typedef struct
{
  NfColour stroke;
  NfColour text;
  double width;
  gboolean is_dashed;
} Ink;

static Ink
choose_ink (const NfPalette *palette, const NfTreeNode *node, guint64 now, gboolean is_avoided,
            double line)
{
  const gboolean stands = nf_tree_node_stands_at (node, now);
  Ink ink = { stands ? palette->guessed : palette->fault, palette->clue, line / (stands ? 6 : 14),
              is_avoided };

  if (is_avoided || node->step > now)
    ink.stroke = ink.text = nf_colour_faded (palette->label, palette->high_contrast ? 0.7 : 0.85);
  return ink;
}

static void
stroke (NfPlotPainter *painter, Ink ink)
{
  cairo_set_dash (painter->cr, (double[]){ 3 * ink.width }, ink.is_dashed ? 1 : 0, 0);
  nf_paint_stroke (painter->cr, ink.stroke, ink.width);
}

static void
fill_and_stroke (NfPlotPainter *painter, Ink ink, double strength)
{
  nf_paint_inside (painter->cr, nf_colour_faded (ink.stroke, strength));
  stroke (painter, ink);
}

static void
draw_edge (const NfTreeLayout *layout, const NfTreeShape *shape, NfPlotPainter *painter, Ink ink)
{
  const NfTreeShape *parent = nf_tree_layout_get (layout, shape->parent);
  const double from = nf_rect_centre (parent->label).x;
  const double to = nf_rect_centre (shape->label).x;
  const double bend = shape->label.y - GAP * layout->line * 0.6;

  cairo_move_to (painter->cr, from, parent->tail.y);
  cairo_line_to (painter->cr, from, bend);
  cairo_line_to (painter->cr, to, bend);
  cairo_line_to (painter->cr, to, shape->label.y);
  stroke (painter, ink);
}

/* A triangle for a folded subtree, a tick for the solution and a cross for a dead end. */
static void
draw_sign (const NfTreeNode *node, NfPlotPainter *painter, NfPoint at, double size, Ink ink)
{
  cairo_t *cr = painter->cr;

  if (node->is_folded)
    {
      cairo_move_to (cr, at.x, at.y);
      cairo_line_to (cr, at.x + size, at.y + size * 1.2);
      cairo_line_to (cr, at.x - size, at.y + size * 1.2);
      cairo_close_path (cr);
      fill_and_stroke (painter, ink, ink.is_dashed ? 0.12 : 0.45);
      return;
    }

  ink.width = size / 2;
  if (node->is_solution)
    {
      ink.stroke = painter->palette.proven;
      cairo_move_to (cr, at.x - size * 1.2, at.y);
      cairo_line_to (cr, at.x - size * 0.3, at.y + size);
      cairo_line_to (cr, at.x + size * 1.2, at.y - size);
    }
  else
    for (int slope = -1; slope <= 1; slope += 2)
      {
        ink.stroke = ink.is_dashed ? ink.stroke : painter->palette.fault;
        cairo_move_to (cr, at.x - size, at.y - slope * size);
        cairo_line_to (cr, at.x + size, at.y + slope * size);
      }
  ink.is_dashed = FALSE;
  stroke (painter, ink);
}

static void
draw_tail (const NfTreeShape *shape, NfPlotPainter *painter, Ink ink, double line)
{
  g_autofree char *forced = word_forced (&shape->node);
  g_autofree char *outcome = word_outcome (&shape->node);
  const double axis = nf_rect_centre (shape->label).x;
  const double sign = size_sign (&shape->node, line);
  NfPoint at = { axis + sign + SIGN * line, shape->tail.y + TAIL_LINE * line / 2 };

  if (forced != NULL)
    {
      cairo_move_to (painter->cr, axis, shape->tail.y);
      cairo_rel_line_to (painter->cr, 0, TAIL_LINE * line);
      stroke (painter, ink);
      nf_plot_painter_write (painter, forced, at, (NfPoint){ 0, 0.5 }, painter->palette.label);
      at.y += TAIL_LINE * line;
    }
  if (outcome == NULL)
    return;

  at.y = shape->node.is_folded ? nf_rect_centre (shape->tail).y : at.y;
  draw_sign (&shape->node, painter, (NfPoint){ axis, shape->node.is_folded ? shape->tail.y : at.y },
             sign, ink);
  nf_plot_painter_write (painter, outcome, at, (NfPoint){ 0, 0.5 }, ink.text);
}

static void
draw_label (const NfTreeShape *shape, NfPlotPainter *painter, Ink ink, guint64 now)
{
  g_autofree char *title = nf_tree_node_title (&shape->node);
  const gboolean is_solid = nf_tree_node_stands_at (&shape->node, now) && !ink.is_dashed;

  nf_trace_rounded (painter->cr, shape->label, shape->label.height / 2);
  fill_and_stroke (painter, ink, is_solid ? 1 : shape->node.end == now ? 0.25 : 0.05);
  nf_plot_painter_write (painter, title, nf_rect_centre (shape->label), (NfPoint){ 0.5, 0.5 },
                         is_solid ? painter->palette.paper : ink.text);
}

void
nf_tree_layout_draw (const NfTreeLayout *layout, NfPlotPainter *painter, guint64 now)
{
  double top = 0;
  double bottom = 0;

  cairo_save (painter->cr);
  cairo_clip_extents (painter->cr, &(double){ 0 }, &top, &(double){ 0 }, &bottom);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  /* The guesses that stand come last, since they share their edges with the others. */
  for (int standing = FALSE; standing <= TRUE; standing++)
    for (int i = 0; i < (int) layout->shapes->len; i++)
      {
        const NfTreeShape *shape = nf_tree_layout_get (layout, i);
        const NfTreeNode *node = &shape->node;
        const Ink ink = choose_ink (&painter->palette, node, now, node->is_avoided, layout->line);

        if (nf_tree_node_stands_at (node, now) != standing)
          continue;
        if (i > 0)
          draw_edge (layout, shape, painter, ink);
        /* Text is the costly part. */
        if (shape->label.y > bottom || shape->tail.y + shape->tail.height < top)
          continue;
        draw_tail (shape, painter,
                   choose_ink (&painter->palette, node, now, node->is_cut_off, layout->line),
                   layout->line);
        draw_label (shape, painter, ink, now);
      }
  cairo_restore (painter->cr);
}

void
nf_draw_tree_within (NfPlotPainter *painter, const GArray *nodes, guint64 now, NfRect area)
{
  g_autoptr (NfTreeLayout) layout = nf_tree_layout_new (nodes, painter);
  const double scale = MIN (1, MIN (area.width / layout->size.x, area.height / layout->size.y));

  cairo_save (painter->cr);
  cairo_translate (painter->cr, area.x + (area.width - scale * layout->size.x) / 2, area.y);
  cairo_scale (painter->cr, scale, scale);
  nf_tree_layout_draw (layout, painter, now);
  cairo_restore (painter->cr);
}
