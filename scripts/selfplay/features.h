/* What the network sees of the decks and cubes, exactly as core/pandemic/bots/planning/ has it. */

enum { STEPS = 6, SPANS = 4, FINE = 4096, VICTORY = 1000 * LOGIT, HOPELESS = 40 * LOGIT };
enum { SAFE_CUBES = 8, SHORTAGE = 16, EACH_CUBE = 128 };
static const int span_of[STEPS] = {0, 1, 2, 2, 3, 3};

typedef struct {
    const Board *board;
    int remembers, players, turns_left, era, wait[SEATS], turns[SEATS], need[SEATS], least_need;
    int unseen[COLOURS], luck[COLOURS], coming[COLOURS][2], medic, guard;
    int odds[CARDS][SPANS + 1], later[CARDS];
    uint64_t key;
    Vector table;
} Outlook;

static void next_epidemic(const Board *b, int chances[STEPS + 1]) {
    chances[STEPS] = FINE;
    if (b->pending) {
        chances[0] = FINE, chances[STEPS] = 0;
        return;
    }
    int place = 2 - b->draws;
    FOR(pile, PILES) {
        int cards = b->pile_cards[pile], first = b->guide ? cards : 0;
        if (b->pile_epidemic[pile]) {
            for (int depth = first; depth <= cards; depth++) {
                int step = min((place + depth) / 2, STEPS), chance = FINE / (cards + 1 - first);
                chances[STEPS] -= chance, chances[step] += chance;
            }
            return;
        }
        place += cards;
    }
}

static void add_draws(const Board *b, const int *sizes, int epidemic_step, int steps, int chance,
                      int64_t drawn[][SPANS]) {
    int layers = b->layers + 1, deck[LAYERS + 1], top[LAYERS + 1] = {0}, in_deck = 0, on_top = 0;
    FOR(layer, layers) in_deck += deck[layer] = layer < b->layers ? sizes[layer] : 0;
    FOR(step, steps) {
        int wanted = rate_at(b, b->epidemics + (step >= epidemic_step));
        if (!step) wanted = b->quiet && !b->infected ? 0 : wanted - b->infected;
        if ((step == epidemic_step && !b->guide) || (!in_deck && !on_top)) {
            on_top = 0;
            FOR(layer, layers) on_top += top[layer] = sizes[layer] - deck[layer];
        }
        int taken = min(wanted, on_top), shuffled = 0;
        FOR(layer, layers) shuffled += top[layer];
        if (taken)
            FOR(layer, layers)
                drawn[layer][span_of[step]] += chance * taken * top[layer] / shuffled;
        on_top -= taken, wanted -= taken;
        for (int layer = 0; wanted && layer < layers; layer++) {
            taken = min(deck[layer], wanted);
            drawn[layer][span_of[step]] += chance * taken;
            deck[layer] -= taken, in_deck -= taken, wanted -= taken;
        }
    }
}

static void look(Outlook *o, const Board *b, int remembers) {
    static uint64_t serial;
    int players = b->players, cards = cards_left(b), left = cards - b->draws;
    o->board = b, o->remembers = remembers, o->players = players, o->key = mix(++serial, 0);
    o->turns_left = left < 0 ? 0 : left / 2 + 1;
    o->era = min(o->turns_left / 5, 3);
    o->medic = o->guard = -1, o->least_need = 5;
    FOR(seat, players) {
        o->wait[seat] = (seat - b->turn - 1 + players) % players;
        o->turns[seat] = (o->turns_left - o->wait[seat] + players - 1) / players;
        o->least_need = min(o->least_need, o->need[seat] = need_of(b->role[seat]));
        if (b->role[seat] == MEDIC) o->medic = seat;
        if (b->role[seat] == QUARANTINE) o->guard = seat;
    }
    FOR(colour, COLOURS) {
        o->unseen[colour] = size_of(b->pool, world.suit[colour]);
        o->luck[colour] = 2 * ONE * o->unseen[colour] / max(max(cards, size_of(b->pool, ~0ull)), 2);
    }

    int chances[STEPS + 1] = {0}, sizes[LAYERS + 1], steps = min(STEPS, o->turns_left);
    int64_t drawn[LAYERS + 1][SPANS];
    memset(drawn, 0, (b->layers + 1) * sizeof *drawn);
    memset(o->odds, 0, sizeof o->odds), memset(o->later, 0, sizeof o->later);
    memset(o->coming, 0, sizeof o->coming);
    next_epidemic(b, chances);
    FOR(layer, b->layers + 1)
        sizes[layer] = COUNT(layer < b->layers ? b->layer[layer] : b->discard);
    FOR(step, STEPS + 1)
        if (chances[step]) add_draws(b, sizes, step, steps, chances[step], drawn);
    FOR(layer, b->layers + 1)
        if (sizes[layer]) {
            int odds[SPANS + 1], share = FINE / ONE * sizes[layer];
            FOR(span, SPANS) odds[span] = drawn[layer][span] / share;
            odds[SPANS] = layer == b->layers - 1 ? 4 * (chances[0] + chances[1]) / share : 0;
            EACH(city, layer < b->layers ? b->layer[layer] : b->discard) {
                memcpy(o->odds[city], odds, sizeof odds);
                o->later[city] = odds[1] + odds[2] + odds[3] / 2;
                o->coming[colour_of[city]][0] += odds[0];
                o->coming[colour_of[city]][1] += o->later[city];
            }
        }

    Vector *sum = memset(&o->table, 0, sizeof(Vector));
    int to_come = 0;
    FOR(pile, PILES) to_come += b->pile_epidemic[pile];
    ADD(stage, b->draws, b->pending > 0, min(infections_left(b), 4));
    ADD(table, players - 2, to_come);
    ADD(rate, b->epidemics);
    ADD(outbreaks, min(b->outbreaks, 7), min(o->turns_left / 3, 6));
    ADD(discards, min(sizes[b->layers] / 2, 9));
    ADD(top_layer, b->layers ? min(sizes[0] / 2, 9) : 0);
    ADD(forecast, b->forecast);
    FOR(step, STEPS) SCALE(chances[step] / (FINE / ONE), epidemic, span_of[step], o->era);
    FOR(seat, players) ADD(role, b->role[seat], players - 2, o->wait[seat]);
}

/* Distances, for one set of stations. */
typedef struct {
    Set stations;
    int shuttles, total;
    uint8_t near[CARDS];
} Map;

static const Map *map_of(Set stations, int guide) {
    static Map maps[256];
    Map *m = &maps[mix(stations, 0) >> 56];
    if (m->stations != stations) {
        m->stations = stations, m->total = 0;
        EACH(city, cities) {
            int near = 99;
            EACH(station, stations) near = min(near, world.road[station][city]);
            m->total += m->near[city] = near;
        }
    }
    m->shuttles = !guide;
    return m;
}

static inline int away(const Map *m, int from, int to) {
    int road = world.road[from][to];
    return m->shuttles ? min(road, m->near[from] + 1 + m->near[to]) : road;
}

static void add_spot(Vector *sum, const Outlook *o, int city, int colour, int count, int cured,
                     int guarded, int station, const int *steps) {
    int size = count - 1, own = colour_of[city] == colour, later = own ? o->later[city] : 0;
    int nearest = 5, first = 16;
    FOR(seat, o->players)
        if (o->turns[seat]) {
            nearest = min(nearest, steps[seat]);
            if (steps[seat] < 4) first = min(first, 4 * o->wait[seat] + steps[seat]);
        }
    if (own) {
        SCALE(ONE, cubes, size, guarded, 0);
        FOR(span, SPANS + 1) SCALE(o->odds[city][span], cubes, size, guarded, span + 1);
        SCALE(o->odds[city][1], first_aid, size, first, 0);
        SCALE(later, first_aid, size, first, 1);
    } else
        ADD(stray_cubes, size);
    SCALE(ONE / 4, nearest_pawn, size, nearest, 0);
    SCALE(later, nearest_pawn, size, nearest, 1);
    SCALE(later + ONE / 4, nearest_station, size, station);
    if (o->medic >= 0) SCALE(later + ONE / 4, medic, size, steps[o->medic]);
    if (cured) ADD(cured_cubes, size, nearest);
}

static void add_colour(Vector *sum, const Outlook *o, const Sketch *s, int colour, Set guarded) {
    int total = cubes_of(s, colour), cured = HAS(s->cured, colour);
    int spare = o->board->guide ? 3 : min(7 - o->board->outbreaks, 3);
    ADD(colour_cubes, cured, total);
    if (cured && !total) return;
    FOR(when, 2) SCALE(o->coming[colour][when] / 2, coming, total / 2, when);
    Set full = s->low[colour] & s->high[colour], pairs = s->high[colour] & ~full;
    EACH(city, full & world.suit[colour]) {
        Set links = world.links[city];
        int odds[] = {HAS(guarded, city) ? 0 : o->odds[city][0], o->later[city]};
        FOR(when, 2) {
            SCALE(odds[when], chain, spare, min(COUNT(links & full), 2), when);
            SCALE(odds[when] * COUNT(links & pairs), spill, 0, when);
            SCALE(odds[when] * COUNT(links) / 4, spill, 1, when);
        }
    }
}

static void add_disease(Vector *sum, const Outlook *o, const Sketch *s, const Map *m) {
    Set guarded = 0;
    if (o->guard >= 0) {
        int now = 0, later = 0;
        guarded = world.links[s->pawn[o->guard]] | BIT(s->pawn[o->guard]);
        EACH(city, guarded) now += o->odds[city][0], later += o->later[city];
        SCALE(now, guarded, 0), SCALE(later, guarded, 1);
    }
    FOR(colour, COLOURS) {
        int cured = HAS(s->cured, colour);
        uint64_t key = mix(o->key, ~(uint64_t)(2 * colour + cured));
        Set safe = guarded & s->low[colour] & s->high[colour];
        REMEMBERED(mix(mix(mix(key, s->low[colour]), s->high[colour]), safe),
                   add_colour(sum, o, s, colour, safe));
        EACH(city, s->low[colour] | s->high[colour]) {
            int steps[SEATS], count = cubes(s, colour, city), station = min(m->near[city], 3);
            uint64_t code = ((city * 4 + count) * 4 + station) * 2 + HAS(guarded, city);
            FOR(seat, o->players)
                code = code * 8 + (steps[seat] = min(away(m, s->pawn[seat], city), 5));
            REMEMBERED(mix(key, code), add_spot(sum, o, city, colour, count, cured,
                                                HAS(guarded, city), station, steps));
        }
    }
}
