/* A row for each puzzle of a survey, with one figure for each strategy. Activating a row opens its
 * puzzle. */
#pragma once

#include "app/compare/metric.h"
#include "app/model/source.h"
#include "solve/survey.h"

#include <adwaita.h>

#define NF_TYPE_SURVEY_LIST (nf_survey_list_get_type ())
G_DECLARE_FINAL_TYPE (NfSurveyList, nf_survey_list, NF, SURVEY_LIST, AdwBin)

/* @survey is of @source. Both may be NULL. */
void nf_survey_list_set_survey (NfSurveyList *self, NfSurvey *survey, NfSource *source);
/* Catches up with the survey, and shows @metric. */
void nf_survey_list_update (NfSurveyList *self, NfMetric metric);
