/* What a hint or a mistake's reason adds to the scene of a game. @complete are the cells whose
 * notes are complete. */
#pragma once

#include "core/advice.h"
#include "render/scene.h"

void nf_scene_show_advice_focus (NfScene *scene, NfCellSet complete, const NfAdvice *advice);
void nf_scene_show_advice_step (NfScene *scene, NfCellSet complete, const NfAdviceStep *step);
void nf_scene_show_reason (NfScene *scene, const NfReason *reason);
