/* Finds a lattice that meets a request, for any of the three generated layouts. */
#ifndef LAYOUT_GRID_SEARCH_H
#define LAYOUT_GRID_SEARCH_H

#include "layout/grid/constraints.h"
#include "rng/rng.h"

/* What the attempts come to with a fixed seed. */
typedef struct {
    bool is_done; /* false for a request that asks so little that it can wait */
    Phase phase;
    Lattice lattice;
} Rehearsal;

extern const Seed rehearsal_seed;

/* One whole search, with any stream. If it fails, it returns what most attempts fell short of. */
Unmet try_lattices(const GridConstraints *constraints, Job *job, Rng *rng, Rehearsal *out);

/* Decides whether the request is met. If not, it returns what most attempts fell short of. */
Unmet rehearse_lattice(const GridConstraints *constraints, Job *job, Rehearsal *out);

/* The seed's own lattice, or else a copy of the rehearsal's. */
Unmet search_lattice(const GridConstraints *constraints, const Rehearsal *rehearsal, Job *job,
                     const Seed *seed, Lattice *out);

#endif
