name: Guild
about: Six adventurers on three lanes fight by their priority lists; you get two orders.
include: [rules.yaml]
