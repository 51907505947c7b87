/* The strategies compared on the puzzle in the window. They run only while the view is shown. */
#pragma once

#include "app/view.h"

#define NF_TYPE_RACE_VIEW (nf_race_view_get_type ())
G_DECLARE_FINAL_TYPE (NfRaceView, nf_race_view, NF, RACE_VIEW, NfView)
