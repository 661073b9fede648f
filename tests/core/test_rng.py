from lusoria.core.rng import seeded


def draws():
    rng, deck = seeded(2026, "daily"), list(range(6))
    rng.shuffle(deck)
    return deck, rng.pick(range(100), 3), rng.below(1000), rng.choice("abcdef"), rng.randint(1, 99)


def test_a_seed_gives_what_it_gave_at_the_first_release():
    assert draws() == ([0, 3, 2, 4, 1, 5], [45, 60, 40], 732, "d", 26)
