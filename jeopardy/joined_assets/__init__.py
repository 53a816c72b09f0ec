"""Joins small style sheets and modules into few responses, with no build step.

Tunnels count requests, and a party's phones all come at once. A joined file's name says what is in
it, so any process can answer for it, at any time.
"""
