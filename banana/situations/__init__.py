"""From a number that remembers its situation: the steps, the working and the likely mistakes.

`recall` turns the number into a situation, which gives steps and a picture. `misconceptions` is
the one catalogue of wrong ways to work on one.
"""
