"""A situation in a line of plain words, and what is asked about it.

`situations` reads "bag: 3 red, 2 blue; take 2" into devices and a story, with `facts` for Venn
diagrams and tables. `events` reads "at least one red", and `results` the "red" or "odd under 7"
inside it. `asks` makes each question, and `follow_through` reworks one from an earlier slip.
"""
