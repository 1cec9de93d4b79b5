"""Names, cards and guesses that some part of a program might take for more than text."""

ODD = [
    "<b>bold</b> &amp; co",
    'O\'Neil "Junior"; --',
    "=SUM(A1)",
    "../up/and\\out",
    "{0} %s %1 {{x}}",
    "cat 🐱👩‍👩‍👧",
    "שלום עולם",
    "NUL",
]
