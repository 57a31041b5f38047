/* What the network sees of cards and pawns, and its judgement of a whole sketch. */

/* Who is collecting a colour. */
typedef struct {
    int collector, lack, count[SEATS], lacks[SEATS];
} Collection;

static void collect(Collection *c, const Outlook *o, const Sketch *s, int colour) {
    int best = 999;
    FOR(seat, o->players) {
        c->count[seat] = size_of(s->hand[seat], world.suit[colour]);
        c->lacks[seat] = o->turns[seat] ? max(o->need[seat] - c->count[seat], 0) : 5;
        int rank = c->lacks[seat] * 8 + (o->board->role[seat] == RESEARCHER) * 4 + o->wait[seat];
        if (rank < best) best = rank, c->collector = seat, c->lack = c->lacks[seat];
    }
}

static inline int meets_anywhere(const Outlook *o, int giver, int taker) {
    return o->board->role[giver] == RESEARCHER || o->board->role[taker] == EPIDEMIOLOGIST;
}

static void add_hands(Vector *sum, const Outlook *o, const Sketch *s, const Collection *all) {
    Set held = BIT(s->stored), tickets = 0;
    int wanted[SEATS] = {0}, work = 0;
    FOR(seat, o->players) held |= s->hand[seat].once;
    FOR(colour, COLOURS) {
        if (HAS(s->cured, colour))
            tickets |= world.suit[colour];
        else
            wanted[all[colour].collector] += all[colour].count[all[colour].collector];
    }
    int shortcuts = HAS(held, world.event[AIRLIFT]) + HAS(held, world.event[GRANT]);
    FOR(colour, COLOURS)
        if (!HAS(s->cured, colour)) {
            const Collection *c = &all[colour];
            int seat = c->collector, lack = c->lack, others = 0, second = 5, pooled = lack;
            FOR(other, o->players) {
                int offered = 0;
                if (other != seat) others += c->count[other], second = min(second, c->lacks[other]);
                FOR(giver, o->players)
                    if (giver != other && meets_anywhere(o, giver, other))
                        offered += c->count[giver];
                pooled = min(pooled, max(c->lacks[other] - offered, 0));
            }
            int spare = others + c->count[seat] + o->unseen[colour] - o->need[seat];
            int size = size_of(s->hand[seat], ~0ull);
            ADD(held, lack, min(others, 4));
            ADD(unseen, lack, min(o->unseen[colour], 9));
            ADD(spare, lack, min(max(spare, 0), 5));
            SCALE(o->luck[colour], luck, lack, o->board->draws && seat == o->board->turn);
            ADD(time, lack, min(o->turns[seat], 6));
            ADD(runner_up, lack, second);
            ADD(crowded, lack, min(wanted[seat] - c->count[seat], 4), min(max(size - 5, 0), 3));
            ADD(collector, lack, o->board->role[seat]);
            ADD(pooled, lack, pooled);
            ADD(shortcut, lack, shortcuts);
            work += min(lack, 4) + 1;
        }
    ADD(pace, work, min(o->turns_left / 2, 8));
    ADD(turns, min(COUNT(s->cured), 3), min(o->turns_left, 27));
    FOR(seat, o->players) {
        int size = size_of(s->hand[seat], ~0ull);
        ADD(hand, o->board->role[seat], min(size, 9));
        ADD(tickets, o->board->role[seat], min(size_of(s->hand[seat], tickets), 3));
        FOR(event, EVENTS)
            if (HAS(s->hand[seat].once, world.event[event]))
                ADD(event, event, o->era, size >= HAND_LIMIT - 1);
    }
    FOR(event, EVENTS)
        if (s->stored == world.event[event]) ADD(event, event, o->era, 0);
}

/* How near two players are to a trade, by the steps of whoever moves first and of the other. */
static inline int readiness(int first, int second) {
    if (!second && first < 4) return first ? 1 : 0;
    if (first <= 4 && second < 4) return first ? 3 : 2;
    return !first || !second ? 4 : max(first, second) <= 5 ? 5 : 6;
}

static void add_meetings(Vector *sum, const Outlook *o, const Sketch *s, const Map *m,
                        const Collection *c, int colour) {
    const int64_t *role = o->board->role;
    int seat = c->collector, lack = c->lack;
    if (lack <= 2) {
        int here = s->pawn[seat], way = min(m->near[here], 5);
        if (role[seat] == EXPERT || (HAS(s->hand[seat].once, here) && colour_of[here] != colour))
            way = min(way, 1);
        ADD(station, lack, o->wait[seat], way);
        if (o->turns[seat] == 1) ADD(last_station, lack, way);
    }
    if (!lack) return;
    /* Each trade and visit is packed into a number, so that the least is the best. */
    int best = INT32_MAX, next = INT32_MAX, visit = INT32_MAX;
    FOR(taker, o->players)
        FOR(giver, o->players) {
            if (giver == taker || !c->count[giver] || !o->turns[taker]) continue;
            int leads = o->wait[taker] < o->wait[giver];
            int first = leads ? taker : giver, second = leads ? giver : taker;
            if (meets_anywhere(o, giver, taker)) {
                int steps = min(away(m, s->pawn[giver], s->pawn[taker]), 5),
                    lacks = max(c->lacks[taker], 1);
                visit = min(visit, (3 * lacks + steps) << 16 | (lacks - 1) << 12 | steps << 8 |
                                       (min(c->count[giver], 3) - 1) << 4 | o->wait[first] << 1 |
                                       leads);
            } else if (c->lacks[taker] == lack && lack <= 4) {
                int full = size_of(s->hand[taker], ~0ull) >= HAND_LIMIT;
                EACH(card, s->hand[giver].once & world.suit[colour]) {
                    int comes = away(m, s->pawn[first], card),
                        follows = away(m, s->pawn[second], card);
                    int ready = readiness(comes, follows), actor = ready < 2 ? first : second;
                    int wait = ready < 4 && o->turns[actor] ? o->wait[actor] : 4;
                    int way = min(m->near[card] +
                                      (actor == taker ? (ready < 2 ? comes : follows) + 1 : 0),
                                  6);
                    int trade = ready << 20 | min(comes + follows, 7) << 16 | wait << 12 |
                                way << 8 | (actor == taker) << 1 | full;
                    next = min(next, max(best, trade)), best = min(best, trade);
                }
            }
        }
    if (best < INT32_MAX) {
        int ready = best >> 20, wait = best >> 12 & 15;
        ADD(trade, lack - 1, ready, best >> 16 & 15);
        ADD(trade_turn, lack - 1, min(ready / 2, 1) * 2 + (best >> 1 & 1), wait);
        ADD(trade_hand, lack - 1, ready, best & 1);
        if (lack == 1 && wait < 4)
            ADD(cure_by_trade, min(ready / 2, 1) * 2 + (best >> 1 & 1), best >> 8 & 15);
    }
    if (next < INT32_MAX) ADD(next_trade, lack - 1, next >> 20);
    if (visit < INT32_MAX) {
        ADD(visit, visit >> 12 & 15, visit >> 4 & 15, visit >> 8 & 15);
        ADD(visit_turn, visit & 1, visit >> 1 & 7, visit >> 8 & 15);
    }
}

static inline int city_number(int city) { return COUNT(cities & (BIT(city) - 1)); }

static void add_places(Vector *sum, const Outlook *o, const Sketch *s, const Map *m) {
    const int64_t *role = o->board->role;
    ADD(stations, COUNT(s->stations), o->era);
    SCALE(m->total / 2, remoteness, o->era);
    EACH(city, s->stations) ADD(site, city_number(city));
    FOR(seat, o->players)
        if (o->turns[seat]) {
            ADD(pawn, city_number(s->pawn[seat]));
            ADD(pawn_station, role[seat], min(m->near[s->pawn[seat]], 4));
            FOR(other, seat)
                if (o->turns[other]) {
                    int kind = role[seat] == RESEARCHER || role[other] == RESEARCHER
                                   ? 2
                                   : role[seat] == DISPATCHER || role[other] == DISPATCHER;
                    ADD(pair, kind, min(away(m, s->pawn[seat], s->pawn[other]), 5));
                }
        }
}

static void add_cards(Vector *sum, const Outlook *o, const Sketch *s, const Map *m,
                      uint64_t hands) {
    Collection all[COLOURS];
    FOR(colour, COLOURS)
        if (!HAS(s->cured, colour)) {
            collect(&all[colour], o, s, colour);
            add_meetings(sum, o, s, m, &all[colour], colour);
        }
    REMEMBERED(hands, add_hands(sum, o, s, all));
    FOR(seat, o->players)
        if (o->turns[seat] && HAS(s->hand[seat].once, s->pawn[seat])) {
            int colour = colour_of[s->pawn[seat]];
            ADD(charter, o->wait[seat],
                HAS(s->cured, colour)           ? 0
                : all[colour].collector == seat ? 2
                                                : 1);
        }
}

static int is_hopeless(const Outlook *o, const Sketch *s) {
    FOR(colour, COLOURS)
        if (!HAS(s->cured, colour) && o->unseen[colour] < o->least_need) {
            int cards = o->unseen[colour];
            FOR(seat, o->players) cards += size_of(s->hand[seat], world.suit[colour]);
            if (cards < o->least_need) return 1;
        }
    return 0;
}

static void add_sketch(Vector *sum, const Outlook *o, const Sketch *s) {
    const Map *m = map_of(s->stations, o->board->guide);
    uint32_t pawns;
    memcpy(&pawns, s->pawn, sizeof pawns);
    uint64_t places = mix(mix(o->key, s->stations), pawns),
             hands = mix(o->key, s->cured << 8 | s->stored);
    FOR(seat, o->players) hands = mix(mix(hands, s->hand[seat].once), s->hand[seat].twice);
    *sum = o->table;
    add_disease(sum, o, s, m);
    REMEMBERED(places, add_places(sum, o, s, m));
    add_cards(sum, o, s, m, hands);
}

static int worth_of(const Outlook *o, const Sketch *s) {
    if (s->cured == 15) return VICTORY;
    Vector sum;
    add_sketch(&sum, o, s);
    int worth = logit_of(&sum, MERIT) - HOPELESS * is_hopeless(o, s);
    FOR(colour, COLOURS) {
        int placed = cubes_of(s, colour), over = o->board->guide ? max(placed - SAFE_CUBES, 0) : 0;
        worth -= EACH_CUBE * placed + SHORTAGE * over * over;
    }
    return worth;
}
