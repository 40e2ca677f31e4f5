"""The app's Python without a browser: a device is a dictionary of games, as its page would keep."""

import json

from tests.support.client import setup
from zathura_game.app.calls import answer


class Refused(Exception):
    pass


def call(name, *given, file=None):
    reply = json.loads(answer(name, json.dumps(given), "en", True, file))
    if "problem" in reply:
        raise Refused(reply["problem"]["detail"])
    return reply["result"]


def app_setup(*names, **more):
    return setup(*names, **{"first": 0, "edition": "quick", "house_rules": [], **more})


class Tab:
    """Shows one game, and plays what is owed."""

    count = 0

    def __init__(self, game, present=()):
        Tab.count += 1
        self.present = present
        self.screen, self.messages = Tab.count, []
        self.show(game)

    def show(self, game, act=None):
        progress = call("play", self.screen, game, act, self.present)
        while True:
            self.game = progress["game"]
            self.messages += progress["messages"]
            if not progress["errand"]:
                break
            answer = self.game if progress["errand"] == "save" else call("think", self.game)
            progress = call("resume", self.screen, answer)
        told = [message for message in self.messages if message["type"] in ("table", "moves")]
        self.view = told[-1].get("frames", told)[-1]["view"] if told else None

    def act(self, act=None, number=None):
        """Returns the last thing that it is told."""
        number = self.view["number"] if number is None else number
        self.show(self.game, {"number": number, "act": act or self.view["suggested"]})
        return self.messages[-1]

    @property
    def is_asked(self):
        prompt, by_message = self.view["prompt"], self.game["by_message"]
        if prompt and len(self.game.get("stood_in", [[]] * 4)[prompt["actor"]]) % 2:
            return False
        return bool(prompt) and (not by_message or prompt["actor"] in by_message["yours"])

    def play_on(self):
        while self.is_asked:
            self.act()
        return self


class Device:
    def __init__(self, seat):
        self.seat, self.games = seat, {}

    def take_in(self, game):
        kin = [each for key, each in self.games.items() if key[:16] == game["id"][:16]]
        arrival = call("merge_link", game, kin)
        self.games |= {each["id"]: each for each in arrival["changes"]}
        return arrival

    def take_turn(self, link, help_answer="ask"):
        """Returns the tab, whose game's link is the one to send on."""
        game = self.take_in(call("read_link", link))["item"]
        game["by_message"]["yours"] = [self.seat]
        game["by_message"]["help_answers"][self.seat] = help_answer
        tab = Tab(game).play_on()
        self.games[game["id"]] = tab.game
        return tab


def first_link(*names, seed="5eed", **more):
    game = call("start_by_message", app_setup(*names, **more))
    game["by_message"]["seed"] = seed
    return call("fragment_for", Tab(game).game)


def play_by_message(link, help_answer="ask"):
    """To the end. Returns each message as its link and the prompt that it waits on."""
    devices = [Device(seat) for seat in range(4)]
    sent = [(link, Tab(call("read_link", link)).view["prompt"])]
    while prompt := sent[-1][1]:
        tab = devices[prompt["actor"]].take_turn(sent[-1][0], help_answer)
        sent.append((call("fragment_for", tab.game), tab.view["prompt"]))
    return sent
