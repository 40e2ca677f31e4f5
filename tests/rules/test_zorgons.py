from tests.support.boards import armed, asks, due, fly, play


def test_d1_your_own_token_is_played_without_asking():
    game = armed("fire fire reprogram", "fire")
    summary = play(game, "spin 1, card zorgons")
    assert (summary["tokens"], summary["house"]) == ([["fire", "reprogram"], ["fire"]], 8)
    assert due(game) == (1, "spin")


def test_d1_with_both_kinds_you_choose():
    game = armed("astronaut fire", "")
    play(game, "spin 1, card zorgons")
    assert asks(game) == (0, ["play fire", "play astronaut"])
    assert play(game, "play astronaut")["tokens"] == [["fire"], []]


def test_d2_everyone_who_could_help_is_asked_even_after_an_offer():
    game = armed("", "fire astronaut", "reprogram", "astronaut")
    play(game, "spin 1, card zorgons")
    assert asks(game) == (1, ["offer fire", "offer astronaut", "refuse"])
    game.play("offer fire")
    assert asks(game) == (3, ["offer astronaut", "refuse"])


def test_d3_you_take_one_offer_and_trade_places_and_the_other_costs_nothing():
    game = armed("fire", "astronaut", "")
    fly(game, 9, 5)
    play(game, "spin 1, card zorgons, offer fire, offer astronaut")
    assert asks(game) == (2, ["pick 0", "pick 1"])
    summary = play(game, "pick 1")
    assert (summary["ships"], summary["tokens"]) == ([9, 1, 5], [["fire"], [], []])
    assert summary["house"] == 8


def test_d3_there_is_no_trade_when_you_are_on_tsouris():
    game = armed("", "fire", spaces={4: "white tsouris"})
    summary = play(game, "spin 4, card zorgons, offer fire")
    assert (summary["ships"], summary["house"]) == ([4, 0], 8)


def test_d4_with_no_offer_the_house_loses_a_piece():
    assert play(armed("", "fire"), "spin 1, card zorgons, refuse")["house"] == 7
    assert play(armed("reprogram", ""), "spin 1, card zorgons")["house"] == 7


def test_h_may_keep_tokens_and_then_nobody_is_asked():
    game = armed("fire", "fire", house_rules=["may_keep_tokens"])
    play(game, "spin 1, card zorgons")
    assert asks(game) == (0, ["play fire", "keep"])
    summary = play(game, "keep")
    assert (summary["tokens"], summary["house"]) == ([["fire"], ["fire"]], 7)


def test_h_may_decline_help():
    game = armed("", "fire", house_rules=["may_decline_help"])
    play(game, "spin 1, card zorgons, offer fire")
    assert asks(game) == (0, ["pick 1", "decline"])
    summary = play(game, "decline")
    assert (summary["tokens"], summary["house"]) == ([[], ["fire"]], 7)
