"""Exercises where the learner makes the diagram: "list", "shade" and "fill".

A `layout` is what the learner is given, as JSON that holds no answer. `outcomes`, `tiles` and
`gaps` read and write answers from a layout alone. `chosen` and `carried` hold the right answer, and
judge part by part. `fields` is their answer box.
"""
