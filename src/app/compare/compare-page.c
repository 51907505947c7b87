#include "app/compare/compare-page.h"

struct _NfComparePage { NfView parent_instance; };

G_DEFINE_FINAL_TYPE (NfComparePage, nf_compare_page, NF_TYPE_VIEW)

static void nf_compare_page_bind (NfView *view, NfWorkspace *workspace) {}

static void nf_compare_page_class_init (NfComparePageClass *klass) { NF_VIEW_CLASS (klass)->bind = nf_compare_page_bind; }

static void nf_compare_page_init (NfComparePage *self) {}
