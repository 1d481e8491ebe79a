"""One exercise for each sort of diagram, as the text of a teacher's file."""

OWN = """
from banana import Exercise, Mistake, bag, coin, die, group, spinner, stages, two_way, venn

days = stages(spinner({"wet": 0.25, "dry": 0.75}), {
    "wet": spinner({"late": 0.4, "on time": 0.6}), "dry": spinner({"late": 0.1, "on time": 0.9})})
pupils = group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 6, ("boy", "bus"): 4})
Exercise("coins", "list", "List them.", devices=[coin(), coin()], answer=True, points=2)
Exercise("sevens", "list", "List totals of 12.", devices=[die(12), die(12)],
         answer=lambda outcome: sum(outcome) == 12)
Exercise("socks", "list", "List them.", devices=bag({"red": 2, "blue": 1}, draw=2), answer=True)
Exercise("higher", "shade", "Shade where the first is higher.", devices=bag([1, 2, 3, 4], draw=2),
         answer=lambda outcome: outcome[0] > outcome[1], tiles=lambda outcome: sum(outcome))
Exercise("bus", "fill", "Fill in the tree.", points=4,
         answer=lambda: days.tree().blank("dry", "late | wet", "dry, late", "dry, on time"))
Exercise("days", "fill", "A quarter of the days are wet. Fill in the tree.",
         answer=lambda: days.tree(trials=200).blank("wet", "dry", "wet, late"))
Exercise("table", "fill", "Fill in the table.", points=3, answer=lambda: two_way(
    lambda who, how: who, lambda who, how: how, pupils).blank("girl, walks", "walks", "boy, walks"))
Exercise("circles", "fill", "Fill in the diagram.", answer=lambda: venn(
    {"Even": {2, 4, 6, 8, 10}, "High": {7, 8, 9, 10}}, die(10)).blank("Even only", "neither"))
"""
