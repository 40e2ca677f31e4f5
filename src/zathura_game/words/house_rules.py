"""Each house rule's title and explanation."""

from zathura_game.rules.house_rules import HouseRule

HOUSE_RULES = {
    HouseRule.MAY_KEEP_TOKENS: (
        "You may keep your tokens",
        "You can save a token instead of playing it. Then the trouble comes, and nobody helps.",
    ),
    HouseRule.MAY_DECLINE_HELP: (
        "You may say no to help",
        "You can turn down every offer of a token, if you would rather not trade places.",
    ),
    HouseRule.ROBOT_HELP_TRADES_PLACES: (
        "Robot help trades places",
        "Whoever stops the robot for you trades places with you, just as with Zorgons.",
    ),
    HouseRule.NO_ORDER_AT_ORB: (
        "No card at Zathura's door",
        "If you spin the planet and it stays shut, your turn ends without a card.",
    ),
}
