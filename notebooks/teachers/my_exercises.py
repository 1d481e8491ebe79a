# Questions of your own. Change these examples, copy one to make more, and delete the rest.
# Keep the commas, the brackets and the straight "quote marks". Edit it here, not in Word.
# Then save it, download it, and upload it as "Your exercises" on the teacher's page.

from fractions import Fraction

from banana import Exercise, Mistake

# The simplest question has an id with no spaces, a kind, the words and the answer.
# The kinds for a number are "chance", "count", "money" and "number".
# Write the answer as a fraction or a decimal, with no % or £ sign.
Exercise(
    "my-letter",
    "chance",
    "You pick one letter of BANANA at random. What is the chance that it is an N?",
    answer="1/3",
)

# For a choice, the answer is the right choice's words.
Exercise(
    "my-coin",
    "choice",
    "A fair coin has landed heads three times running. What is more likely next?",
    choices=["Heads", "Tails", "Neither"],
    answer="Neither",
    mistakes=[Mistake("due", "Tails", "Does the coin remember how it landed?")],
)

# You mark a written answer yourself. Give a model answer, and the marks it is worth.
Exercise(
    "my-reason",
    "written",
    "Why is a total of 7 more likely than a total of 2 with two dice?",
    answer="Six of the 36 ways make 7, and only one makes 2.",
    points=2,
)

# Each student is dealt their own {red} and {blue}. range(2, 10) means 2 to 9.
# "lambda red, blue:" means "work it out from red and blue like this".
Exercise(
    "my-counters",
    "chance",
    "A bag holds {red} red and {blue} blue counters. What is the chance of drawing red?",
    numbers={"red": 3, "blue": 5},
    deal={"red": range(2, 10), "blue": range(2, 10)},
    answer=lambda red, blue: Fraction(red, red + blue),
    mistakes=[
        Mistake("swapped", lambda red, blue: Fraction(blue, red + blue), "That is for blue."),
    ],
    hints=["How many counters are there in all?"],
    solution="Of the {red} + {blue} counters, {red} are red.",
)
