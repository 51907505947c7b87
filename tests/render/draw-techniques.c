/* Makes the examples in pages of the manual. For each line that shows images/techniques/NAME.png,
 * it draws the specimen NAME, and rewrites the quotation below the picture with the program's own
 * words. NAME-link-N shows the specimen's N-th link. */
#include "patterns/specimens.h"
#include "render/example-image.h"
#include "words/eureka.h"
#include "words/step-text.h"

#include <stdlib.h>

enum
{
  SIDE = 520
};

static void
quote (GString *page, const NfWorkedExample *example, int link)
{
  g_autofree char *said = link == NF_NO_LINK
                              ? nf_step_reason (example->step, &example->before)
                              : nf_step_link_text (example->step, &example->before, link);
  g_auto (GStrv) paragraphs = g_strsplit (said, "\n", -1);
  g_autofree char *words = g_strjoinv ("\n>\n> ", paragraphs);
  g_autofree char *eureka = nf_step_eureka (example->step, &example->before);

  if (link == NF_NO_LINK)
    g_string_append_printf (page, "\n> **%s.** %s\n", nf_step_title (example->step), words);
  else
    g_string_append_printf (page, "\n> **Link %d.** %s\n", link + 1, words);

  for (guint i = 0; link == NF_NO_LINK && i < nf_step_count_links (example->step); i++)
    {
      g_autofree char *text = nf_step_link_text (example->step, &example->before, i);

      g_string_append_printf (page, "%s> %u. %s\n", i == 0 ? ">\n" : "", i + 1, text);
    }
  if (eureka != NULL)
    g_string_append_printf (page, ">\n> `%s`\n", eureka);
  g_string_append_c (page, '\n');
}

static gboolean
add_example (GString *page, const char *folder, const GMatchInfo *match)
{
  g_autofree char *file = g_match_info_fetch_named (match, "file");
  g_autofree char *name = g_match_info_fetch_named (match, "name");
  g_autofree char *number = g_match_info_fetch_named (match, "link");
  g_autofree char *path = g_build_filename (folder, file, NULL);
  const int link =
      number != NULL && *number != '\0' ? (int) strtol (number, NULL, 10) - 1 : NF_NO_LINK;
  const NfPalette palette = nf_palette_for (FALSE, FALSE);
  g_auto (NfWorkedExample) example = example_named (name);
  g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, link);
  g_autoptr (cairo_surface_t) image = example_image_new (&example, figure, &palette, SIDE, TRUE);
  const cairo_status_t status = cairo_surface_write_to_png (image, path);

  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", path, cairo_status_to_string (status));
  quote (page, &example, link);
  return status == CAIRO_STATUS_SUCCESS;
}

static gboolean
rewrite (GString *page, char **lines, const char *folder)
{
  g_autoptr (GRegex) picture = g_regex_new (
      "\\((?<file>images/techniques/(?<name>.+?)(-link-(?<link>[0-9]+))?\\.png)\\)", 0, 0, NULL);
  gboolean in_quotation = FALSE;

  for (; *lines != NULL; lines++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (in_quotation && (**lines == '\0' || **lines == '>'))
        continue;
      g_string_append_printf (page, "%s\n", *lines);
      in_quotation = g_regex_match (picture, *lines, 0, &match);
      if (in_quotation && !add_example (page, folder, match))
        return FALSE;
    }
  return TRUE;
}

static gboolean
remake (const char *path)
{
  g_autoptr (GString) page = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (g_file_get_contents (path, &text, NULL, &error))
    {
      lines = g_strsplit (g_strchomp (text), "\n", -1);
      if (!rewrite (page, lines, folder))
        return FALSE;
      if (g_file_set_contents (path, page->str, -1, &error))
        return TRUE;
    }
  g_printerr ("%s\n", error->message);
  return FALSE;
}

int
main (int argc, char **argv)
{
  if (argc < 2)
    {
      g_printerr ("Usage: draw-techniques docs/techniques.md…\n");
      return EXIT_FAILURE;
    }
  for (int i = 1; i < argc; i++)
    if (!remake (argv[i]))
      return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
