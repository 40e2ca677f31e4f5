"""The host for browsers on a network: routes, live tables and the store."""

APP_NAME = "zathura-game"
DEFAULT_HOST = "127.0.0.1"
# Fixed, so that bookmarks last and a second start can find the first.
DEFAULT_PORT = 8926
