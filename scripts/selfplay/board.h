/* Pandemic's rules, as far as bots use them. Cards and cities are bits, in order of their names. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Set;

#define BIT(card) ((Set)1 << (card))
#define HAS(set, card) ((int)((set) >> (card) & 1))
#define COUNT __builtin_popcountll
#define FIRST __builtin_ctzll
#define EACH(card, set)                                                                            \
    for (Set rest = (set), card; rest && (card = FIRST(rest), 1); rest &= rest - 1)
#define FOR(index, count) for (int index = 0; index < (count); index++)

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

enum { CARDS = 53, COLOURS = 4, SEATS = 4, LAYERS = 24, PILES = 6, HAND_LIMIT = 7, NONE = 63 };
enum { PLANNER, DISPATCHER, EPIDEMIOLOGIST, MEDIC, EXPERT, QUARANTINE, RESEARCHER, SCIENTIST };
enum { AIRLIFT, FORECAST, GRANT, QUIET_NIGHT, RESILIENT, EVENTS };
enum { PLAYING, CURED, NO_CARDS, OUTBREAKS, NO_CUBES };

/* `native.py` fills this in from the product's own map. */
struct {
    Set links[CARDS], suit[COLOURS], printed_twice;
    int64_t event[EVENTS], atlanta, population[CARDS], road[CARDS][CARDS];
} world;
static Set cities, events, hubs;
static int colour_of[CARDS];

void read_world(void) {
    FOR(colour, COLOURS)
        EACH(city, world.suit[colour]) {
            colour_of[city] = colour;
            cities |= BIT(city);
            if (COUNT(world.links[city]) >= 5) hubs |= BIT(city);
        }
    FOR(event, EVENTS) events |= BIT(world.event[event]);
}

typedef struct {
    Set once, twice;
} Cards;

static inline int size_of(Cards cards, Set among) {
    return COUNT(cards.once & among) + COUNT(cards.twice & among);
}
static inline void put(Cards *cards, int card) {
    *(HAS(cards->once, card) ? &cards->twice : &cards->once) |= BIT(card);
}
static inline void take(Cards *cards, int card) {
    *(HAS(cards->twice, card) ? &cards->twice : &cards->once) &= ~BIT(card);
}

typedef struct {
    Cards hand[SEATS];
    Set low[COLOURS], high[COLOURS]; /* The two bits of each city's count of cubes. */
    Set stations;
    uint8_t pawn[SEATS], cured, stored, ability_used, padding;
} Sketch;

/* A board at its actions has two draws to come. At the start of a turn, it is still the turn
   before, with nothing left to draw. */
typedef struct {
    Sketch sketch;
    Cards pool;
    Set layer[LAYERS], discard, spent_events;
    int64_t pile_cards[PILES], pile_epidemic[PILES], role[SEATS];
    int64_t layers, guide, players, turn, draws, pending, infected, quiet, forecast;
    int64_t outbreaks, epidemics, ending;
} Board;

static inline int cubes(const Sketch *s, int colour, int city) {
    return HAS(s->low[colour], city) + 2 * HAS(s->high[colour], city);
}
static inline void set_cubes(Sketch *s, int colour, int city, int count) {
    s->low[colour] = (s->low[colour] & ~BIT(city)) | (Set)(count & 1) << city;
    s->high[colour] = (s->high[colour] & ~BIT(city)) | (Set)(count >> 1) << city;
}
static inline int cubes_of(const Sketch *s, int colour) {
    return COUNT(s->low[colour]) + 2 * COUNT(s->high[colour]);
}
static inline int need_of(int role) { return role == SCIENTIST ? 4 : 5; }

static int rate_at(const Board *b, int epidemics) {
    static const int classic[] = {2, 2, 2, 3, 3, 4, 4};
    return b->guide ? 2 + min(epidemics, 6) : classic[min(epidemics, 6)];
}

static int cards_left(const Board *b) {
    int cards = 0;
    FOR(pile, PILES) cards += b->pile_cards[pile] + b->pile_epidemic[pile];
    return cards;
}

static int infections_left(const Board *b) {
    return b->quiet && !b->infected ? 0 : rate_at(b, b->epidemics) - b->infected;
}

static uint64_t random_state;

static int below(int bound) {
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z >> 32) * bound >> 32;
}

static int nth(Set set, int index) {
    while (index--) set &= set - 1;
    return FIRST(set);
}

static int is_shielded(const Board *b, int city, int colour) {
    const Sketch *s = &b->sketch;
    int cured = HAS(s->cured, colour);
    if (cured && !b->guide && !cubes_of(s, colour)) return 1;
    FOR(seat, b->players) {
        if (b->role[seat] == QUARANTINE && world.road[s->pawn[seat]][city] <= 1) return 1;
        if (b->role[seat] == MEDIC && cured && s->pawn[seat] == city) return 1;
    }
    return 0;
}

static void add_cube(Board *b, int city, int colour, Set *settled) {
    Sketch *s = &b->sketch;
    if (b->ending || HAS(*settled, city) || is_shielded(b, city, colour)) return;
    int count = cubes(s, colour, city);
    if (count < 3) {
        if (cubes_of(s, colour) == 24)
            b->ending = NO_CUBES;
        else
            set_cubes(s, colour, city, count + 1);
        return;
    }
    *settled |= BIT(city);
    if (++b->outbreaks == 8 && !b->guide) b->ending = OUTBREAKS;
    if (b->guide) set_cubes(s, colour, city, 2);
    EACH(neighbour, world.links[city]) add_cube(b, neighbour, colour, settled);
}

static void push_layer(Board *b, Set layer) {
    memmove(b->layer + 1, b->layer, b->layers++ * sizeof(Set));
    b->layer[0] = layer;
}

static void stack_discards(Board *b) {
    if (b->discard) push_layer(b, b->discard);
    b->discard = 0;
}

static int take_infection_card(Board *b, int from_bottom) {
    if (!b->layers) stack_discards(b);
    int at = from_bottom ? b->layers - 1 : 0, city = nth(b->layer[at], below(COUNT(b->layer[at])));
    if (!(b->layer[at] &= ~BIT(city)))
        memmove(b->layer + at, b->layer + at + 1, (--b->layers - at) * sizeof(Set));
    return city;
}

static void infect(Board *b, int city, int count) {
    Set settled = 0;
    b->discard |= BIT(city);
    FOR(cube, count) add_cube(b, city, colour_of[city], &settled);
}

static void deal(Board *b, int seat, int index) {
    EACH(card, b->pool.once)
        if ((index -= 1 + HAS(b->pool.twice, card)) < 0) {
            take(&b->pool, card);
            put(&b->sketch.hand[seat], card);
            return;
        }
}

static void draw_player_card(Board *b) {
    if (cards_left(b) < b->draws) {
        b->ending = NO_CARDS;
        return;
    }
    int pile = 0;
    while (!b->pile_cards[pile] && !b->pile_epidemic[pile]) pile++;
    int cards = b->pile_cards[pile], pool = size_of(b->pool, ~0ull);
    int is_mixed = b->pile_epidemic[pile] && !b->guide;
    int index = below(is_mixed ? pool * (cards + 1) : pool);
    b->draws--;
    if (!cards || (is_mixed && index < pool)) {
        b->pile_epidemic[pile] = 0;
        b->pending++;
        if (b->guide && b->epidemics == 5) b->ending = NO_CARDS;
    } else {
        b->pile_cards[pile]--;
        deal(b, b->turn, index % pool);
    }
}

static Board set_up(int guide, int players, int epidemics) {
    Board b = {.guide = guide, .players = players, .layers = 1, .layer = {cities}};
    b.pool = guide ? (Cards){cities, world.printed_twice} : (Cards){cities | events, 0};
    b.sketch.stations = BIT(world.atlanta);
    b.sketch.stored = NONE;
    FOR(card, 9) {
        int city = take_infection_card(&b, 0);
        b.discard |= BIT(city);
        set_cubes(&b.sketch, colour_of[city], city, 3 - card / 3);
    }
    Set roles = 255 & ~BIT(guide ? PLANNER : EPIDEMIOLOGIST);
    int first = 0, largest = 0;
    FOR(seat, players) {
        b.role[seat] = nth(roles, below(COUNT(roles)));
        roles &= ~BIT(b.role[seat]);
        b.sketch.pawn[seat] = world.atlanta;
        FOR(card, 6 - players) deal(&b, seat, below(size_of(b.pool, ~0ull)));
        EACH(card, b.sketch.hand[seat].once)
            if (world.population[card] > largest) largest = world.population[card], first = seat;
    }
    int cards = size_of(b.pool, ~0ull);
    FOR(pile, epidemics) {
        b.pile_cards[pile] = cards / epidemics + (pile < cards % epidemics);
        b.pile_epidemic[pile] = 1;
    }
    b.turn = ((guide ? below(players) : first) + players - 1) % players;
    b.infected = 2;
    return b;
}

static void begin_turn(Board *b) {
    b->turn = (b->turn + 1) % b->players;
    b->draws = 2;
    b->infected = b->quiet = b->sketch.ability_used = 0;
}

/* Makes the board as the sketch has it, and discards the events that were played on the way. */
static void adopt(Board *b, const Sketch *s) {
    FOR(seat, b->players)
        b->spent_events |= b->sketch.hand[seat].once & ~s->hand[seat].once & events;
    b->spent_events &= ~BIT(s->stored);
    b->sketch = *s;
    if (s->cured == 15) b->ending = CURED;
}
