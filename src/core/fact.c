#include "core/fact.h"

int
nf_facts_count (const NfFactSet *facts)
{
  guint64 bytes = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (facts->words); i++)
    bytes += nf_count_bits_by_byte (facts->words[i]);
  return nf_sum_bytes (bytes);
}

NfFactId
nf_fact_id (NfFact fact)
{
  if (nf_fact_is_cell (fact))
    return (NfFactId){ { 'r', '1' + nf_cell_row (fact), 'c', '1' + nf_cell_column (fact) } };

  const int unit = nf_fact_unit (fact);
  return (NfFactId){ { '0' + nf_fact_digit (fact), "rcb"[nf_unit_kind (unit)],
                       '1' + nf_unit_index (unit) } };
}

int
nf_fact_options (NfFact fact, const NfPosition *position, NfCandidate options[NF_SIDE])
{
  int count = 0;

  for (int i = 0; i < NF_SIDE; i++)
    {
      const NfCandidate option = nf_fact_option (fact, i + 1);

      if (nf_digits_has (position->candidates.in[option.cell], option.digit))
        options[count++] = option;
    }
  return count;
}
