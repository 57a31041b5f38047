/* The network's tables of weights, and sums of their rows, as in the product's network.py. */

enum { UNITS = HIDDEN, ONE = 64, MERIT = 0, CHANCE = 1, LOGIT = 4096 };

/* Each has a name, whether its rows are scaled by an amount, and up to three dimensions. */
#define TABLES(X) \
    X(stage, 0, 3, 2, 5) X(turns, 0, 4, 28, 1) X(table, 0, 3, 7, 1) X(rate, 0, 7, 1, 1) \
    X(outbreaks, 0, 8, 7, 1) X(epidemic, 1, 4, 4, 1) X(discards, 0, 10, 1, 1) \
    X(top_layer, 0, 10, 1, 1) X(forecast, 0, 2, 1, 1) X(role, 0, 8, 3, 4) \
    X(cubes, 1, 3, 2, 6) X(stray_cubes, 0, 3, 1, 1) X(cured_cubes, 0, 3, 6, 1) \
    X(first_aid, 1, 3, 17, 2) X(nearest_pawn, 1, 3, 6, 2) X(medic, 1, 3, 6, 1) \
    X(nearest_station, 1, 3, 4, 1) X(chain, 1, 4, 3, 2) X(spill, 1, 2, 2, 1) \
    X(colour_cubes, 0, 2, 25, 1) X(coming, 1, 13, 2, 1) X(guarded, 1, 2, 1, 1) \
    X(held, 0, 6, 5, 1) X(unseen, 0, 6, 10, 1) X(spare, 0, 6, 6, 1) X(luck, 1, 6, 2, 1) \
    X(time, 0, 6, 7, 1) X(runner_up, 0, 6, 6, 1) X(crowded, 0, 6, 5, 4) X(collector, 0, 6, 8, 1) \
    X(pooled, 0, 6, 6, 1) X(shortcut, 0, 6, 3, 1) X(pace, 0, 21, 9, 1) \
    X(station, 0, 3, 4, 6) X(last_station, 0, 3, 6, 1) \
    X(trade, 0, 4, 7, 8) X(trade_turn, 0, 4, 4, 5) X(trade_hand, 0, 4, 7, 2) X(next_trade, 0, 4, 7, 1) \
    X(cure_by_trade, 0, 4, 7, 1) X(visit, 0, 5, 3, 6) X(visit_turn, 0, 2, 4, 6) \
    X(hand, 0, 8, 10, 1) X(tickets, 0, 8, 4, 1) X(event, 0, 5, 4, 2) X(charter, 0, 4, 3, 1) \
    X(pawn, 0, 48, 1, 1) X(pawn_station, 0, 8, 5, 1) X(pair, 0, 3, 6, 1) \
    X(stations, 0, 7, 4, 1) X(site, 0, 48, 1, 1) X(remoteness, 1, 4, 1, 1)

#define SPAN(name, scaled, a, b, c) name##_row, name##_last = name##_row + a * b * c - 1,
#define SHAPE(name, scaled, a, b, c) name##_b = b, name##_c = c,
#define DESCRIBE(name, scaled, a, b, c) #name " " #scaled " " #a " " #b " " #c "\n"
enum { TABLES(SPAN) ROWS };
enum { TABLES(SHAPE) };
const char *layout = TABLES(DESCRIBE);

typedef struct { int32_t unit[UNITS]; } __attribute__((aligned(32))) Vector;

Vector weights[ROWS];
int32_t heads[2][UNITS + 1];

/* While this is set, a sum notes how much it has of each row, to be learnt from. */
static int32_t *amounts;

static inline void add_row(Vector *restrict sum, int row, int amount) {
    if (amounts) amounts[row] += amount;
    FOR(at, UNITS) sum->unit[at] += amount * weights[row].unit[at];
}
static inline void add_vector(Vector *restrict sum, const Vector *restrict part) {
    FOR(at, UNITS) sum->unit[at] += part->unit[at];
}

#define ROW(name, a, b, c, ...) (name##_row + ((a) * name##_b + (b)) * name##_c + (c))
#define ADD(...) add_row(sum, ROW(__VA_ARGS__, 0, 0, 0), ONE)
#define SCALE(amount, ...) add_row(sum, ROW(__VA_ARGS__, 0, 0, 0), amount)

static int logit_of(const Vector *sum, int head) {
    int64_t total = (int64_t)heads[head][UNITS] << 16;
    FOR(at, UNITS) total += (int64_t)heads[head][at] * max(sum->unit[at], 0);
    return total >> 14;
}

/* Sketches of one turn differ in few parts, so each part's sum is remembered under a key. */
static struct { Vector sum; uint64_t key; } memory[2048];

static inline uint64_t mix(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0x9e3779b97f4a7c15;
    return key ^ key >> 29;
}

#define REMEMBERED(wanted, call) { \
    uint64_t key_ = wanted; \
    __auto_type slot = &memory[key_ >> 53]; \
    if (!o->remembers) call; \
    else { \
        if (slot->key != key_) { \
            Vector *sum = memset(&slot->sum, 0, sizeof(Vector)); \
            slot->key = key_; \
            call; \
        } \
        add_vector(sum, &slot->sum); \
    } \
}

/* The product of some rows of a sparse matrix with a dense one, and its gradient. */
typedef struct { uint16_t row; int16_t amount; } Entry;

void gather(const Entry *entries, int width, const int64_t *picks, int count,
            const float *restrict dense, float *restrict out) {
    FOR(pick, count) {
        float sum[UNITS] = {0};
        for (const Entry *e = entries + picks[pick] * width; e->amount; e++)
            FOR(at, UNITS) sum[at] += e->amount * (1.f / ONE) * dense[e->row * UNITS + at];
        memcpy(out + pick * UNITS, sum, sizeof sum);
    }
}

void scatter(const Entry *entries, int width, const int64_t *picks, int count,
             const float *restrict errors, float *restrict out) {
    FOR(pick, count) for (const Entry *e = entries + picks[pick] * width; e->amount; e++) {
        float *row = out + e->row * UNITS, amount = e->amount * (1.f / ONE);
        FOR(at, UNITS) row[at] += amount * errors[pick * UNITS + at];
    }
}

/* One step of Adam. `state` is the values, their running average, and the gradient's moments. */
void descend(float *restrict state, const float *restrict gradient, int count, float rate,
             float floor, float decay, float averaging) {
    float *value = state, *average = value + count, *mean = average + count, *square = mean + count;
    FOR(at, count) {
        mean[at] += 0.1f * (gradient[at] - mean[at] + 1e-12f);
        square[at] += 0.002f * (gradient[at] * gradient[at] - square[at] + 1e-20f);
        value[at] -= rate * (mean[at] / (sqrtf(square[at]) + floor) + decay * value[at]);
        average[at] += averaging * (value[at] - average[at]);
    }
}
