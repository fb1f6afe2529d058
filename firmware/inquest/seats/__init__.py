"""Phones as seats: a second console on the match, for each player who wants one."""
