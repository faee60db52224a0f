"""A small bot for the walkthrough. It searches one move ahead."""

import sys
from collections import namedtuple

LEARN_TURNS = int(sys.argv[1]) if len(sys.argv) > 1 else 2
SPELL_BONUSES = {}  # by recipe, such as (0, 0, 1, 0): 1; the other spells have 0

Card = namedtuple("Card", "id kind delta price castable repeatable")


def read_card():
    fields = input().split()
    delta = tuple(int(field) for field in fields[2:6])
    return Card(fields[0], fields[1], delta, int(fields[6]), fields[9] == "1", fields[10] == "1")


def apply_card(inventory, card, times=1):
    return [count + times * change for count, change in zip(inventory, card.delta)]


def is_valid(inventory):
    return min(inventory) >= 0 and sum(inventory) <= 10


def get_value(counts):
    return sum((tier + 1) * count for tier, count in enumerate(counts))


def evaluate(inventory, orders):
    """Returns the inventory's value, plus the best order's price less twice the value that it lacks."""
    return get_value(inventory) + max(
        order.price - 2 * get_value([max(-count, 0) for count in apply_card(inventory, order)]) for order in orders
    )


def choose_move(turn, cards, inventory):
    affordable_spells = [card for card in cards if card.kind == "LEARN"][: inventory[0] + 1]
    if affordable_spells and turn <= LEARN_TURNS:
        # On a tie, max returns the first, which is the cheapest.
        return f"LEARN {max(affordable_spells, key=lambda spell: SPELL_BONUSES.get(spell.delta, 0)).id}"
    orders = [card for card in cards if card.kind == "BREW"]
    brewable_orders = [order for order in orders if is_valid(apply_card(inventory, order))]
    if brewable_orders:
        return f"BREW {max(brewable_orders, key=lambda order: order.price).id}"
    casts = [
        (evaluate(apply_card(inventory, spell, times), orders), spell.id, times)
        for spell in cards
        if spell.kind == "CAST" and spell.castable
        for times in range(1, 6 if spell.repeatable else 2)
        if is_valid(apply_card(inventory, spell, times))
    ]
    if casts and max(casts)[0] > evaluate(inventory, orders):
        return "CAST {1} {2}".format(*max(casts))
    return "REST"


for turn in range(1, 101):
    cards = [read_card() for _ in range(int(input()))]
    inventory = [int(field) for field in input().split()[:4]]
    input()  # the opponent's inventory and score
    print(choose_move(turn, cards, inventory), flush=True)
