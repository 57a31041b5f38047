"""The two state machines of a meeting, on a network that loses, repeats and reorders."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from net import keys
from net.league.sharing import exchange, messages
from net.league.sharing.exchange import Exchange, Holdings, Keep, Send, Serve
from net.league.sharing.messages import Compare, Done, Fetch, Piece, piece_of, read_message
from net.league.sharing.who_is_who import WhoIsWho
from net.league.standings import newest_first
from net.trouble import Trouble
from net.wire import encode
from tests.net.league.kit import digest, made_up, person, played

GAMES = [made_up(n, "sara", "reza", travels=n % 5 != 0) for n in range(260)]


class Laptop:
    def __init__(self, name, games, size=40_000, **room):
        self.key, self.size = digest(name), size
        self.holdings = Holdings.of(newest_first(games), **room)
        self.exchange, self.kept, self.sent = Exchange(), [], []

    def parcel(self, head, with_record=True):
        return head * (self.size // 32 if with_record else 1)

    def step(self, partners, now):
        for effect in list(self.exchange.step(self.holdings, partners, now)):
            match effect:
                case Send(to, message):
                    self.sent.append(message)
                    yield to, message
                case Serve(to, fetch):
                    yield to, piece_of(self.parcel(fetch.head, fetch.with_record), fetch)
                case Keep(head, parcel):
                    self.kept.append((head, parcel))


def meet(*laptops, random=None, faults=0.0, between=lambda tick: None):
    random, flying = random or Random(0), []
    everyone = {laptop.key: laptop for laptop in laptops}
    for tick in range(20_000):
        between(tick)
        for laptop in laptops:
            for to, message in laptop.step(everyone.keys() - {laptop.key}, tick / 2):
                copies = random.choice([0, 2]) if random.random() < faults else 1
                flying += [(laptop.key, to, encode(message))] * copies
        random.shuffle(flying)
        while flying and random.random() >= faults:
            sender, to, data = flying.pop()
            everyone[to].exchange.hear(sender, read_message(data))
        if all(x.exchange.has_fetched(everyone.keys() - {x.key}) for x in laptops):
            return
    raise AssertionError("the meeting did not end")


@settings(max_examples=40)
@given(st.lists(st.sets(st.integers(0, 30)), min_size=2, max_size=4), st.integers(), st.booleans())
def test_everyone_gets_once_each_game_that_travels_and_no_other(holdings, seed, faulty):
    laptops = [Laptop(n, [GAMES[i] for i in held]) for n, held in enumerate(holdings)]
    meet(*laptops, random=Random(seed), faults=0.2 * faulty)
    travelling = {i for held in holdings for i in held if GAMES[i].travels}
    for laptop, held in zip(laptops, holdings, strict=True):
        due = [GAMES[i].summary.head for i in travelling - held]
        assert sorted(laptop.kept) == sorted((head, laptop.parcel(head)) for head in due)


def test_equal_leagues_cost_three_messages_each_whatever_their_dates():
    one = Laptop("a", GAMES)
    other = Laptop("b", [replace(game, date=game.date + 7) for game in GAMES])
    meet(one, other)
    assert len(one.sent) == len(other.sent) == 3
    assert one.exchange.is_over([other.key])


def test_a_game_that_both_have_is_fetched_for_its_introductions_alone():
    one, other = Laptop("a", GAMES[1:2]), Laptop("b", [replace(GAMES[1], digest=bytes(8))])
    meet(one, other)
    assert one.kept == [(GAMES[1].summary.head,) * 2]


def test_a_meeting_fetches_no_more_than_its_allowance_and_the_next_one_the_rest():
    newcomer = Laptop("new", [])
    meet(newcomer, Laptop("a", GAMES, size=64), Laptop("b", GAMES, size=64))
    fetched = dict(newcomer.kept)
    assert len(fetched) == exchange.MEETING_GAMES
    later = Laptop("new", [game for game in GAMES if game.summary.head in fetched])
    meet(later, Laptop("a", GAMES, size=64))
    assert len(later.kept) == 8

    newcomer = Laptop("new", [])
    meet(newcomer, Laptop("a", GAMES[:9], size=7 * 1024 * 1024))
    assert len(newcomer.kept) == exchange.MEETING_BYTES // (7 * 1024 * 1024)


def test_a_full_laptop_leaves_old_games_and_any_laptop_an_oversized_one():
    full, empty = Laptop("full", [], horizon=3), Laptop("empty", [])
    meet(full, Laptop("a", GAMES[:5]))
    assert dict(full.kept).keys() == {game.summary.head for game in GAMES[3:5]}
    meet(empty, Laptop("a", GAMES[:5], size=9 * 1024 * 1024))
    assert not empty.kept


def test_a_game_whose_sender_goes_half_way_comes_whole_from_another():
    newcomer, one, other = Laptop("new", []), Laptop("a", GAMES[1:2]), Laptop("b", GAMES[1:2])
    broken = []

    def break_the_links_once(tick):
        if not broken and any(isinstance(m, Fetch) and m.offset for m in newcomer.sent):
            broken.append(tick)
            newcomer.exchange.unlink(one.key)
            newcomer.exchange.unlink(other.key)

    meet(newcomer, one, other, between=break_the_links_once)
    head = GAMES[1].summary.head
    assert broken and newcomer.kept == [(head, one.parcel(head))]


def test_nothing_goes_to_a_stranger_and_a_private_game_to_no_one():
    laptop, stranger, player = Laptop("a", GAMES), digest("stranger"), digest("player")
    private = GAMES[0].summary.head
    laptop.exchange.hear(stranger, Compare())
    laptop.exchange.hear(player, Fetch(private, True, 0))
    assert list(laptop.step([player], 0)) == [
        (player, Piece(private, 0, 0, b"")),
        (player, Compare()),
    ]


heads = st.sampled_from([game.summary.head for game in GAMES[:4]])
counts = st.sampled_from([0, 1, 32, messages.PIECE_BYTES, 2**40])
buckets = heads.map(lambda head: head[0])
offers = st.builds(messages.Offer, heads, st.just(bytes(8)), counts)
any_message = st.one_of(
    st.just(Compare()),
    st.just(Done()),
    st.just(messages.Digests(Holdings.of(GAMES[1:2]).digests)),
    st.builds(messages.List, buckets),
    st.builds(messages.Offers, buckets, st.lists(offers, max_size=3).map(tuple)),
    st.builds(Fetch, heads, st.booleans(), counts),
    st.builds(Piece, heads, counts, counts, st.sampled_from([b"", b"x", bytes(32)])),
)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.booleans(), any_message | st.none()), max_size=40))
def test_no_messages_in_any_order_get_a_private_game_out_or_an_unasked_one_in(story):
    laptop, partners = Laptop("a", GAMES[:1]), [digest(0), digest(1)]
    for now, (who, message) in enumerate(story):
        if message is None:
            laptop.exchange.unlink(partners[who])
        else:
            laptop.exchange.hear(partners[who], message)
        for _, sent in laptop.step(partners, now):
            assert not (isinstance(sent, Piece) and sent.data)
            assert not (isinstance(sent, messages.Offers) and sent.offers)
    asked = {message.head for message in laptop.sent if isinstance(message, Fetch)}
    assert dict(laptop.kept).keys() <= asked


@given(any_message, st.data())
def test_any_bytes_are_one_message_in_its_one_encoding_or_are_refused(message, data):
    sound = encode(message)
    assert read_message(sound) == message
    start = data.draw(st.integers(0, len(sound)))
    changed = sound[:start] + data.draw(st.binary(max_size=4)) + sound[start + 1 :]
    try:
        assert encode(read_message(changed)) == changed
    except Trouble:
        assert changed != sound


def laptops_of(*people):
    game = played(people=3)
    found = [WhoIsWho(keys.table_id(game.signers[0].key), signer.key) for signer in game.signers]
    for place, (laptop, who) in enumerate(zip(found, people, strict=True)):
        laptop.own = game.introduction(place, who.rstrip("!"), shares=not who.endswith("!"))
    return {laptop.own.key: laptop for laptop in found}


def talk(everyone, links, players):
    for one, other in links:
        everyone[one].link(other)
        everyone[other].link(one)
    for _ in range(4):
        for key, laptop in everyone.items():
            laptop.review(players if key in players else (), (), begun=False)
            for to, introductions in list(laptop.news()):
                everyone[to].hear(key, introductions)


def test_whoever_knocks_is_known_to_the_founder_and_learns_nothing_until_seated():
    everyone = laptops_of("sara", "reza", "nima!")
    sara, reza, nima = everyone
    talk(everyone, [(sara, reza), (sara, nima)], [sara, reza])
    assert everyone[sara].people()[nima] == person("nima")
    assert everyone[reza].people().keys() == {sara, reza} and not everyone[nima].people()

    talk(everyone, [], [sara, reza, nima])
    assert (
        len({laptop.known for laptop in everyone.values()}) == 1 and len(everyone[nima].known) == 3
    )
    assert [laptop.sharers() for laptop in everyone.values()] == [[reza], [sara], []]


def test_a_replayed_or_forged_introduction_makes_no_one_a_colleague():
    everyone = laptops_of("sara", "reza", "mallory")
    sara, reza, mallory = everyone
    true, elsewhere = everyone[reza].own, played(1).introduction(1, "reza")
    forged = replace(everyone[mallory].own, person=true.person, by_person=true.by_person)
    laptop = everyone[sara]
    laptop.link(mallory)
    for players in ([sara], [sara, mallory]):
        laptop.hear(mallory, (true, elsewhere, forged))
        laptop.review(players, (), begun=False)
        assert laptop.people() == {sara: person("sara")}
