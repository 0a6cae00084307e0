"""An ability as an owner writes it in a cell.

`lexicon` finds the parts in the text, `clauses` groups them by verb, `verbs` makes each clause an effect, and
`reading` puts the effects together. `wording` goes the other way.
"""
