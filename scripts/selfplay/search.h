/* A turn's best plans. This follows core/pandemic/bots/planning/ move for move, in its order. */

enum { MOST_OPTIONS = 512, MOST_PLANS = 1 << 16, MOVE_COST = 16, WORST_CITIES = 5 };

typedef struct {
    const Outlook *outlook;
    int seat, role, count;
    Set goals;
    Sketch option[MOST_OPTIONS];
} Successors;

static Set worth_flying_to(const Outlook *o, const Sketch *s) {
    Set goals = 0;
    int danger[CARDS] = {0};
    FOR(colour, COLOURS)
        EACH(city, s->low[colour] | s->high[colour]) {
            int count = cubes(s, colour, city);
            danger[city] += count * count * (o->odds[city][0] + o->later[city] + ONE / 2);
        }
    FOR(rank, WORST_CITIES) {
        int worst = 0;
        FOR(city, CARDS)
            if (danger[city] > danger[worst]) worst = city;
        if (danger[worst]) goals |= BIT(worst);
        danger[worst] = 0;
    }
    FOR(colour, COLOURS)
        if (!HAS(s->cured, colour)) {
            Collection c;
            collect(&c, o, s, colour);
            if (c.lack <= 1) goals |= s->stations;
            if (c.lack && c.lack <= 3)
                FOR(taker, o->players)
                    FOR(giver, o->players) {
                        if (giver == taker || c.lacks[taker] != c.lack || !c.count[giver]) continue;
                        if (meets_anywhere(o, giver, taker))
                            goals |= BIT(s->pawn[giver]) | BIT(s->pawn[taker]);
                        else
                            goals |= s->hand[giver].once & world.suit[colour];
                    }
        }
    return goals;
}

static void prepare(Successors *n, const Outlook *o, int seat, const Sketch *start) {
    n->outlook = o, n->seat = seat, n->role = o->board->role[seat], n->count = 0;
    n->goals = worth_flying_to(o, start);
}

static inline Sketch *offer(Successors *n, const Sketch *s) {
    n->option[n->count] = *s;
    return &n->option[n->count++];
}

static void move(const Successors *n, Sketch *s, int pawn, int city) {
    s->pawn[pawn] = city;
    if (pawn == n->outlook->medic)
        EACH(colour, s->cured) set_cubes(s, colour, city, 0);
}

static Set far_goals(const Successors *n, int origin) {
    return n->goals & ~world.links[origin] & ~BIT(origin);
}

static int least_needed(const Outlook *o, const Sketch *s, int seat) {
    int best = NONE, least = 999;
    EACH(card, s->hand[seat].once & cities) {
        int colour = colour_of[card], own = size_of(s->hand[seat], world.suit[colour]), most = 0;
        FOR(other, o->players) most = max(most, size_of(s->hand[other], world.suit[colour]));
        int need = HAS(s->cured, colour) ? 0 : 2 * own + most + 2 * (own == most);
        if (need < least) least = need, best = card;
    }
    return best;
}

static void pass(const Successors *n, Sketch *s, int card, int giver, int taker) {
    take(&s->hand[giver], card);
    put(&s->hand[taker], card);
    if (size_of(s->hand[taker], ~0ull) > HAND_LIMIT)
        take(&s->hand[taker], least_needed(n->outlook, s, taker));
}

static void build(Sketch *s, int city) {
    Set old = s->stations;
    s->stations |= BIT(city);
    if (COUNT(old) < 6) return;
    int best = 0, least = 9999;
    EACH(station, old) {
        int total = map_of(s->stations & ~BIT(station), 0)->total;
        if (total < least) least = total, best = station;
    }
    s->stations &= ~BIT(best);
}

static void travels(Successors *n, const Sketch *s, int pawn) {
    int origin = s->pawn[pawn], guide = n->outlook->board->guide;
    const Map *m = map_of(s->stations, guide);
    EACH(city, world.links[origin]) move(n, offer(n, s), pawn, city);
    if (!guide && HAS(s->stations, origin))
        EACH(city, s->stations & ~BIT(origin)) move(n, offer(n, s), pawn, city);
    EACH(card, s->hand[n->seat].once & cities) {
        Sketch paid = *s;
        take(&paid.hand[n->seat], card);
        if (card == origin) {
            EACH(city, far_goals(n, origin)) move(n, offer(n, &paid), pawn, city);
        } else if (away(m, origin, card) > 2 && (pawn == n->seat || HAS(n->goals, card)))
            move(n, offer(n, &paid), pawn, card);
    }
}

static void cures(Successors *n, const Sketch *s) {
    const Outlook *o = n->outlook;
    FOR(colour, COLOURS) {
        int need = o->need[n->seat];
        if (HAS(s->cured, colour) || size_of(s->hand[n->seat], world.suit[colour]) < need) continue;
        Sketch *after = offer(n, s);
        Cards *hand = &after->hand[n->seat];
        after->cured |= BIT(colour);
        while (need--) {
            int spent = NONE;
            EACH(card, hand->once & world.suit[colour])
                if (spent == NONE || COUNT(world.links[card]) < COUNT(world.links[spent]))
                    spent = card;
            take(hand, spent);
        }
        if (o->board->guide)
            after->low[colour] = after->high[colour] = 0;
        else if (o->medic >= 0)
            move(n, after, o->medic, after->pawn[o->medic]);
    }
}

static Set shareable(const Successors *n, const Sketch *s, int giver) {
    int any = n->outlook->board->role[giver] == RESEARCHER;
    return s->hand[giver].once & (any ? cities : BIT(s->pawn[giver]));
}

static void role_actions(Successors *n, const Sketch *s) {
    const Outlook *o = n->outlook;
    int seat = n->seat, here = s->pawn[seat];
    if (n->role == DISPATCHER) {
        FOR(pawn, o->players) {
            if (pawn != seat) travels(n, s, pawn);
            FOR(other, o->players)
                if (s->pawn[other] != s->pawn[pawn]) move(n, offer(n, s), pawn, s->pawn[other]);
        }
    } else if (n->role == EXPERT) {
        if (!(s->hand[seat].once & cities) || !HAS(s->stations, here) || s->ability_used) return;
        Sketch paid = *s;
        take(&paid.hand[seat], least_needed(o, s, seat));
        paid.ability_used = 1;
        EACH(city, far_goals(n, here)) move(n, offer(n, &paid), seat, city);
    } else if (n->role == PLANNER && s->stored == NONE && !s->ability_used) {
        EACH(card, o->board->spent_events) {
            Sketch *after = offer(n, s);
            after->stored = card, after->ability_used = 1;
        }
    }
}

static void actions(Successors *n, const Sketch *s) {
    const Outlook *o = n->outlook;
    int seat = n->seat, here = s->pawn[seat];
    travels(n, s, seat);
    FOR(colour, COLOURS)
        if (cubes(s, colour, here)) {
            Sketch *after = offer(n, s);
            int clears = n->role == MEDIC || HAS(s->cured, colour);
            set_cubes(after, colour, here, clears ? 0 : cubes(s, colour, here) - 1);
            if (n->role == MEDIC && o->board->guide)
                FOR(each, COLOURS) set_cubes(after, each, here, 0);
        }
    if (HAS(s->stations, here))
        cures(n, s);
    else if (n->role == EXPERT || HAS(s->hand[seat].once, here)) {
        Sketch *after = offer(n, s);
        if (n->role != EXPERT) take(&after->hand[seat], here);
        build(after, here);
    }
    FOR(mate, o->players)
        if (mate != seat && s->pawn[mate] == here) {
            EACH(card, shareable(n, s, seat)) pass(n, offer(n, s), card, seat, mate);
            EACH(card, shareable(n, s, mate)) pass(n, offer(n, s), card, mate, seat);
        }
    role_actions(n, s);
}

static int use_up(const Board *b, Sketch *s, int seat, int event) {
    int card = world.event[event];
    if (HAS(s->hand[seat].once, card))
        take(&s->hand[seat], card);
    else if (s->stored == card && b->role[seat] == PLANNER)
        s->stored = NONE;
    else
        return 0;
    return 1;
}

static void event_plays(Successors *n, const Sketch *s) {
    const Outlook *o = n->outlook;
    Sketch played = *s;
    if (use_up(o->board, &played, n->seat, AIRLIFT))
        FOR(pawn, o->players)
            EACH(city, far_goals(n, s->pawn[pawn])) move(n, offer(n, &played), pawn, city);
    played = *s;
    if (use_up(o->board, &played, n->seat, GRANT)) {
        Set sites = hubs;
        FOR(pawn, o->players) sites |= BIT(s->pawn[pawn]);
        EACH(city, sites & ~s->stations) build(offer(n, &played), city);
    }
}

static void free_moves(Successors *n, const Sketch *s) {
    if (n->role == EPIDEMIOLOGIST && !s->ability_used)
        FOR(mate, n->outlook->players)
            if (mate != n->seat && s->pawn[mate] == s->pawn[n->seat])
                EACH(card, s->hand[mate].once) {
                    Sketch *after = offer(n, s);
                    pass(n, after, card, mate, n->seat);
                    after->ability_used = 1;
                }
    event_plays(n, s);
}

/* `option` is the move's place among its parent's actions, or if `is_free` its free moves. */
typedef struct {
    Sketch sketch;
    int worth, parent, option, is_free, moves;
} Plan;

static Plan plans[MOST_PLANS];
static int plan_count;
static struct {
    uint64_t key, search;
} seen[2 * MOST_PLANS];

static int is_new(const Outlook *o, const Sketch *s, int slots) {
    uint64_t words[sizeof *s / 8], key = 0;
    memcpy(words, s, sizeof words);
    FOR(at, sizeof words / 8) key = mix(key + 1, words[at]);
    int slot = key % slots;
    for (; seen[slot].search == o->key; slot = (slot + 1) % slots)
        if (seen[slot].key == key) return 0;
    seen[slot].key = key, seen[slot].search = o->key;
    return 1;
}

static void extend(Successors *n, int parent, int is_free, int slots) {
    n->count = 0;
    (is_free ? free_moves : actions)(n, &plans[parent].sketch);
    int moves = plans[parent].moves + 1;
    FOR(at, n->count)
        if (is_new(n->outlook, &n->option[at], slots)) {
            int worth = worth_of(n->outlook, &n->option[at]) - MOVE_COST * moves;
            plans[plan_count++] = (Plan){n->option[at], worth, parent, at, is_free, moves};
        }
}

/* The best plans from `first` on, with at most `each` for a city. Earlier ones win ties. */
static int best_of(int first, int width, int each, int mover, int *chosen) {
    static int worths[MOST_PLANS];
    int taken[CARDS] = {0}, count = 0, size = plan_count - first;
    FOR(at, size) worths[at] = plans[first + at].worth;
    while (count < width) {
        int most = INT32_MIN, best = 0;
        FOR(at, size) most = max(most, worths[at]);
        if (most == INT32_MIN) break;
        while (worths[best] != most) best++;
        worths[best] = INT32_MIN;
        if (taken[plans[first + best].sketch.pawn[mover]]++ < each) chosen[count++] = first + best;
    }
    return count;
}

static void search(const Board *b, int actions_left, int width) {
    static Successors n;
    Outlook o;
    int beam[256], mover = b->turn, latest = 0, few = width / 3 + 1;
    int slots = width <= 16 ? 1 << 14 : 2 * MOST_PLANS;
    look(&o, b, 1);
    prepare(&n, &o, mover, &b->sketch);
    is_new(&o, &b->sketch, slots);
    plans[0] = (Plan){b->sketch, worth_of(&o, &b->sketch), -1};
    for (plan_count = 1; actions_left >= 0; actions_left--) {
        int count = best_of(latest, width, width / 5 + 1, mover, beam), free = plan_count;
        if (count && plans[beam[0]].worth > VICTORY / 2) break;
        FOR(at, min(count, few)) extend(&n, beam[at], 1, slots);
        if (!actions_left) break;
        count += best_of(free, few, few / 5 + 1, mover, beam + count);
        latest = plan_count;
        FOR(at, count) extend(&n, beam[at], 0, slots);
    }
}
