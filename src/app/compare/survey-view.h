/* The strategies compared over the whole collection in the window. */
#pragma once

#include "app/view.h"

#define NF_TYPE_SURVEY_VIEW (nf_survey_view_get_type ())
G_DECLARE_FINAL_TYPE (NfSurveyView, nf_survey_view, NF, SURVEY_VIEW, NfView)
