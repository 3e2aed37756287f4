/* Places items in rooms. */
#ifndef ITEMS_ITEMS_H
#define ITEMS_ITEMS_H

#include "base/warnings.h"
#include "items/furnishing.h"

bool furnish(const Site *site, const ItemRules *rules, DropHistory *history, const Seed *seed, Job *job,
             Furnishing *out);

void warn_of_empty_budgets(BudgetList budgets, WarningList *warnings, Job *job);

#endif
