/* Whole games between bots, and what the network should have said of each position in them.

   A position's target is a λ-return from which luck has been taken out: before cards are drawn,
   the network's mean over other draws stands in for its value of the one that really came. */

#include <math.h>

#include "board.h"
#include "network.h"
#include "features.h"
#include "cures.h"
#include "search.h"

enum { ENTRIES = 256, OTHER_DRAWS = 6, MOST_MOMENTS = 400, EVENT_MARGIN = LOGIT / 16 };

typedef struct {
    float of[2];
} Value; /* By head. */
typedef struct {
    Entry entries[ENTRIES];
} Sample;

float cure_merit = 0.03f;

/* Merit grows with each cure, and with the time to spare. Nearly every game of `guide` is won, so
   there time counts for much more, or its bots would learn to dawdle. */
static Value value_at_end(const Board *b) {
    if (b->ending != CURED) return (Value){{cure_merit * COUNT(b->sketch.cured), 0}};
    if (b->guide) return (Value){{0.25f + 0.014f * min(cards_left(b), 50), 1}};
    return (Value){{0.85f + 0.0035f * min(cards_left(b), 40) - 0.008f * min(b->outbreaks, 7), 1}};
}

static Value value_of(const Board *b, Sample *sample) {
    static int32_t noted[ROWS];
    if (b->ending) return value_at_end(b);
    Outlook o;
    Vector sum;
    Value value;
    amounts = sample ? memset(noted, 0, sizeof noted) : NULL;
    look(&o, b, 0);
    add_sketch(&sum, &o, &b->sketch);
    amounts = NULL;
    if (sample) {
        int count = 0;
        FOR(row, ROWS)
            if (noted[row] && count < ENTRIES - 1)
                sample->entries[count++] = (Entry){row, noted[row]};
        sample->entries[count].amount = 0;
    }
    FOR(head, 2) value.of[head] = 1 / (1 + expf(-logit_of(&sum, head) / (float)LOGIT));
    return value;
}

static int harm_of(const Board *b, int city) {
    const Sketch *s = &b->sketch;
    int colour = colour_of[city], count = cubes(s, colour, city);
    if (is_shielded(b, city, colour)) return 0;
    int chained = COUNT(world.links[city] & s->low[colour] & s->high[colour]);
    return count < 3 ? 1 + count * count : 10 + COUNT(world.links[city]) + 10 * chained;
}

static int play_event(Board *b, int seat, int event) {
    Sketch played = b->sketch;
    if ((event == RESILIENT && !b->discard) || !use_up(b, &played, seat, event)) return 0;
    adopt(b, &played);
    if (event == QUIET_NIGHT) b->quiet = 1;
    if (event == FORECAST) b->forecast = 1;
    if (event == RESILIENT) {
        int worst = FIRST(b->discard);
        EACH(city, b->discard)
            if (harm_of(b, city) > harm_of(b, worst)) worst = city;
        b->discard &= ~BIT(worst);
    }
    return 1;
}

static void order_forecast(Board *b) {
    Set cards = 0;
    FOR(card, 6)
        if (b->layers) cards |= BIT(take_infection_card(b, 0));
    while (cards) {
        int worst = FIRST(cards);
        EACH(city, cards)
            if (harm_of(b, city) >= harm_of(b, worst)) worst = city;
        push_layer(b, BIT(worst));
        cards &= ~BIT(worst);
    }
    b->forecast = 0;
}

static int is_drawing(const Board *b) { return b->draws || b->pending; }

static void turn_card(Board *b, int plays_events) {
    if (b->pending && (b->guide || !b->draws)) {
        b->pending--, b->epidemics++;
        infect(b, take_infection_card(b, 1), 3);
        if (b->guide) return;
        if (plays_events)
            FOR(seat, b->players) play_event(b, seat, RESILIENT);
        stack_discards(b);
    } else if (b->draws)
        draw_player_card(b);
    else if (b->forecast)
        order_forecast(b);
    else {
        int city = take_infection_card(b, 0);
        b->infected++;
        infect(b, city, !(b->guide && HAS(b->sketch.cured, colour_of[city])));
    }
}

static int has_cards_to_turn(const Board *b, int drawing) {
    return !b->ending && (drawing ? is_drawing(b) : b->forecast || infections_left(b));
}

/* A discard if the seat must make one, or an event if that is better. Whether it did either. */
static int choose_card(Board *b, int seat) {
    static Successors n;
    const Sketch *s = &b->sketch;
    int must = size_of(s->hand[seat], ~0ull) > HAND_LIMIT;
    if (!must && !(s->hand[seat].once & events) && (b->role[seat] != PLANNER || s->stored == NONE))
        return 0;
    Outlook o;
    look(&o, b, 1);
    prepare(&n, &o, seat, s);
    if (must)
        EACH(card, s->hand[seat].once & cities) {
            take(&offer(&n, s)->hand[seat], card);
            FOR(mate, b->players)
                if (b->guide && s->pawn[mate] == s->pawn[seat] &&
                    size_of(s->hand[mate], ~0ull) < HAND_LIMIT)
                    pass(&n, offer(&n, s), card, seat, mate);
        }
    event_plays(&n, s);
    int most = must ? INT32_MIN : worth_of(&o, s) + EVENT_MARGIN, found = 0;
    Board best;
    FOR(at, n.count) {
        int worth = worth_of(&o, &n.option[at]);
        if (worth > most) most = worth, best = *b, adopt(&best, &n.option[at]), found = 1;
    }
    FOR(event, EVENTS)
        if (event == FORECAST || event == QUIET_NIGHT || (event == RESILIENT && must)) {
            Board after = *b;
            if (!play_event(&after, seat, event)) continue;
            look(&o, &after, 0);
            int worth = worth_of(&o, &after.sketch);
            if (worth > most) most = worth, best = after, found = 1;
        }
    if (found) *b = best;
    return found;
}

static int choose_cards(Board *b) {
    int changed = 0;
    FOR(place, b->players)
        while (choose_card(b, (b->turn + place) % b->players)) changed = 1;
    return changed;
}

/* What follows a position: the next main position, if there is one, and a correction to its value.
   That undoes the luck of the cards, or a move that was made only to explore. */
typedef struct {
    Value correction;
    int32_t is_aside, is_last;
} Link;
typedef struct {
    Value value, expected;
    int is_aside;
} Moment;

static Moment moments[MOST_MOMENTS];
static int moment_count;
static Sample *samples;

static Moment *note(const Board *b, int is_aside) {
    Moment *moment = &moments[moment_count];
    moment->value = value_of(b, samples + moment_count++);
    moment->is_aside = is_aside;
    return moment;
}

static Value mean_after_cards(const Board *b, int drawing) {
    Value mean = {0};
    FOR(draw, OTHER_DRAWS) {
        Board other = *b;
        while (has_cards_to_turn(&other, drawing)) turn_card(&other, 1);
        Value value = value_of(&other, NULL);
        FOR(head, 2) mean.of[head] += value.of[head] / OTHER_DRAWS;
    }
    return mean;
}

/* Now and then a position between two cards is noted too. No other learns from its error. */
static void turn_cards(Board *b, int drawing) {
    if (!has_cards_to_turn(b, drawing)) return;
    note(b, 0)->expected = mean_after_cards(b, drawing);
    for (turn_card(b, 1); has_cards_to_turn(b, drawing); turn_card(b, 1))
        if (!below(10)) note(b, 1)->expected = mean_after_cards(b, drawing);
}

static void give_up_if_hopeless(Board *b) {
    Outlook o;
    look(&o, b, 0);
    if (!b->ending && is_hopeless(&o, &b->sketch)) b->ending = NO_CARDS;
}

/* Plays one game, and returns how many samples it wrote. `report` gets its ending, and the
   chance that it had at the start. */
int play(uint64_t seed, int guide, int players, int epidemics, int width, int careless_turns,
         int stray_percent, Sample *out, Link *links, float report[2]) {
    random_state = mix(seed, 7), samples = out, moment_count = 0;
    Board b = set_up(guide, players, epidemics);
    for (int turn = 0; !b.ending; turn++) {
        Moment *start = note(&b, 0);
        int best[32], chosen;
        begin_turn(&b);
        search(&b, 4, width);
        int strays = below(100) < stray_percent,
            count = best_of(0, strays ? 32 : 1, 4, b.turn, best);
        chosen = turn < careless_turns ? below(plan_count) : best[below(count)];
        Board wisest = b;
        adopt(&wisest, &plans[best[0]].sketch);
        start->expected = value_of(&wisest, NULL);
        adopt(&b, &plans[chosen].sketch);
        give_up_if_hopeless(&b);
        turn_cards(&b, 1);
        if (b.ending) break;
        Board drawn = b;
        if (choose_cards(&b)) note(&drawn, 0)->expected = value_of(&b, NULL);
        turn_cards(&b, 0);
    }
    Value next = {0};
    report[0] = b.ending, report[1] = 0;
    for (int at = moment_count - 1, is_last = 1; at >= 0; at--) {
        const Moment *moment = &moments[at];
        links[at] = (Link){.is_aside = moment->is_aside, .is_last = is_last};
        FOR(head, 2) links[at].correction.of[head] = moment->expected.of[head] - next.of[head];
        if (moment->is_aside) continue;
        report[1] += links[at].correction.of[CHANCE];
        next = moment->value, is_last = 0;
    }
    return moment_count;
}

/* The λ-returns of whole games' positions, from the values that the network now gives them. */
void find_targets(const Link *links, const Value *values, int count, float memory, Value *targets) {
    Value next = {0};
    for (int at = count - 1; at >= 0; at--)
        FOR(head, 2) {
            float target = links[at].correction.of[head] + (links[at].is_last ? 0 : next.of[head]);
            targets[at].of[head] = target;
            if (!links[at].is_aside)
                next.of[head] = memory * target + (1 - memory) * values[at].of[head];
        }
}

/* The rest follows core/pandemic/bots/planning/foresight.py. */

static int share_of(int worth) {
    return (1 << 20) * (1 / (1 + exp(fmin(-worth / (double)LOGIT, 50))));
}

static Board next_turn(const Board *before, const Sketch *sketch) {
    Board b = *before;
    Outlook o = {.players = b.players};
    adopt(&b, sketch);
    while (has_cards_to_turn(&b, 1)) turn_card(&b, 0);
    while (size_of(b.sketch.hand[b.turn], ~0ull) > HAND_LIMIT)
        take(&b.sketch.hand[b.turn], least_needed(&o, &b.sketch, b.turn));
    while (has_cards_to_turn(&b, 0)) turn_card(&b, 0);
    begin_turn(&b);
    return b;
}

/* Returns the plan's worth. `out` gets its length, and each move as 2 * option + is_free. */
int choose(const Board *b, int actions_left, int width, int most, int most_work, uint64_t seed,
           int32_t out[16]) {
    struct {
        Plan plan;
        int32_t codes[16], score;
    } finalists[64] = {0};
    int best[64], taken[CARDS] = {0}, count = 0, winner = 0;
    search(b, actions_left, width);
    int work = plan_count, candidates = best_of(0, most > 1 ? 64 : 1, 64, b->turn, best);
    FOR(at, candidates) {
        const Plan *plan = &plans[best[at]];
        if (count == most || taken[plan->sketch.pawn[b->turn]]++ >= 3) continue;
        if (plan->worth <= plans[best[0]].worth - LOGIT / 3) break;
        finalists[count].plan = *plan, finalists[count].codes[0] = plan->moves;
        for (; plan->moves; plan = &plans[plan->parent])
            finalists[count].codes[plan->moves] = 2 * plan->option + plan->is_free;
        count++;
    }
    if (count > 1 && finalists[0].plan.worth <= VICTORY / 2)
        FOR(future, 8) {
            FOR(at, count) {
                random_state = seed + future;
                Board later = next_turn(b, &finalists[at].plan.sketch);
                finalists[at].score += share_of(finalists[at].plan.worth);
                if (later.ending) continue;
                search(&later, 4, 5);
                best_of(0, 1, 1, later.turn, best);
                finalists[at].score += share_of(plans[best[0]].worth);
                work += 50 + plan_count;
            }
            if (work >= most_work) break;
        }
    FOR(at, count)
        if (finalists[at].score > finalists[winner].score) winner = at;
    memcpy(out, finalists[winner].codes, sizeof finalists->codes);
    return finalists[winner].plan.worth;
}
