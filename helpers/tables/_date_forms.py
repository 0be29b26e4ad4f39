"""The ways in which people write dates, as patterns that ignore case.

pandas can read these. Left alone, it would also make a date of a postcode, or of a name like May.
"""

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_MONTH_NUMBER = "(0[1-9]|1[0-2])"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_CLOCK = r"\d\d?:\d\d[\d:.]*(?:\s?[ap]m)?"
YEAR = r"(?:1[789]|2[01])\d\d"

# These add nothing. Without its zone, a time is that of the local clock, which people follow.
WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? "
ZONE = rf"({_CLOCK})(?:z| (?![ap]m)[a-z]{{3,4}})?(?: ?[-+]\d\d?(?::?\d\d)?)?$"

DAY_AND_MONTH = r"^(\d\d?)([./-]) ?(\d\d?)[./-] ?(?=\d\d)"
THREE_PAIRS = r"^(\d\d)[./-](\d\d)[./-](\d\d)(?!\d)"
MONTH_AND_NUMBER = rf"^({_MONTH})[ -](\d\d)$"
BEFORE_THE_YEAR = rf"^(\d\d?[./-] ?\d\d?[./-] ?|{_DAY}[ /-]?{_MONTH},?[ /-]?|{_MONTH}[ -](?=\d\d$))"
SHORT_YEAR = rf"{BEFORE_THE_YEAR}(\d\d)(?![\d-])"
_DAYS = [
    rf"{BEFORE_THE_YEAR}\d\d(?:\d\d)?",
    rf"{YEAR}[./-](?:\d\d?|{_MONTH})(?:[./-]\d\d?)?",
    rf"(?:{_MONTH}(?: {_DAY})?,?[ -]|\d\d?[/-]){YEAR}",
    rf"{YEAR}[ -]?q[1-4]|q[1-4][ /-]?{YEAR}",
]
DATE = rf"(?:{'|'.join(_DAYS)})(?:(?:,? |T){_CLOCK})?"
END_OF_THE_DAY = r"(?<![\d:])24:00(?::00(?:\.0+)?)?$"
TIME_OF_DAY = rf"(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d)?(?:\s?[ap]m)?|{END_OF_THE_DAY}"
IN_DIGITS = {  # each with its plain form
    rf"({YEAR}){_MONTH_NUMBER}(0[1-9]|[12]\d|3[01])": r"\1-\2-\3",
    rf"((?:19|20)\d\d){_MONTH_NUMBER}": r"\1-\2-01",
}
# Whatever else is short, and has a year among small numbers, as 2024-W05 and 3. März 2024 have.
_FILLING = r"(?:\W++|\d\d?(?!\d)|[^\W\d]{1,10}(?![^\W\d])){0,7}"
MAYBE_A_DATE = rf"(?=.{{6,32}}$)(?=(?:.*\d){{5}}){_FILLING}(?:19|20)\d\d(?!\d){_FILLING}"
