#include "app/search/search-page.h"

struct _NfSearchPage { NfView parent_instance; };

G_DEFINE_FINAL_TYPE (NfSearchPage, nf_search_page, NF_TYPE_VIEW)

static void nf_search_page_bind (NfView *view, NfWorkspace *workspace) {}

static void nf_search_page_class_init (NfSearchPageClass *klass) { NF_VIEW_CLASS (klass)->bind = nf_search_page_bind; }

static void nf_search_page_init (NfSearchPage *self) {}
