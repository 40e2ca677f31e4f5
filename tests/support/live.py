"""A live table with no browser: devices, and posts that a test delivers as it likes."""

from tests.support.devices import Tab, call


class Phone:
    def __init__(self, holder, secret=None, game=None):
        self.holder, self.secret, self.game = holder, secret, game
        self.present, self.other_ways, self.heard = [], [], None

    @classmethod
    def host(cls, name):
        game = call("open_lobby", {"name": name})
        return cls(game["live"]["holder"], game["live"]["secret"], game)

    def guest(self, holder, name=None):
        """It follows the invitation and, given a name, joins."""
        invitation = call("read_invitation", call("invitation_to", self.game, None, False))
        guest = Phone(holder, invitation["secret"])
        guest.hear(self.post())
        if name:
            guest.command("join", name=name)
            self.hear(guest.post())
            guest.hear(self.post())
        return guest

    def command(self, command, /, **given):
        self.game = call("command", self.game, command, given)

    def post(self):
        requests = self.game.get("lobby", {}).get("requests", [])
        return {self.holder: requests}, call("post_of", self.game)["table"]

    def hear(self, post, parts=None):
        requests, table = post
        news = {"secret": self.secret, "holder": self.holder, "tables": [table]}
        self.heard = call("hear", self.game, news | {"requests": requests, "parts": parts or {}})
        self.game = self.heard["game"]
        self.other_ways += filter(None, [self.heard["other_way"]])

    def play(self, most=10**6, choose=lambda view: view["suggested"]):
        """Whatever is owed, and so many acts of its own."""
        tab = Tab(self.game, self.present)
        while most and tab.is_asked:
            tab.act(choose(tab.view))
            most -= 1
        self.game = tab.game
        return tab


def started(*names, bots=0, edition="quick"):
    host = Phone.host(names[0])
    phones = [host, *(host.guest(f"guest{n}", name) for n, name in enumerate(names[1:]))]
    for _ in range(bots):
        host.command("add-bot")
    host.command("rules", edition=edition)
    host.command("start")
    for phone in phones:
        phone.hear(host.post())
        phone.present = [each.holder for each in phones]
    return phones
