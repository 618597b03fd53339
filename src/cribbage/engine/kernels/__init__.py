"""The inner loops, compiled by Numba.

Here a rank is 0 for an ace up to 12, a card is `4 * rank + suit`, and a role is PONE or DEALER.
"""
