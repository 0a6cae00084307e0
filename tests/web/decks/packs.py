"""Packs to build decks from."""


def many_cards(count):
    """Widget N costs N % 10, and the odd ones are Gadgets."""
    rows = [
        f"Widget {number},product,{number % 10} Metal,,1,{'Gadget' * (number % 2)},"
        for number in range(1, count)
    ]
    header = "name,type,cost,talents,points,traits,text"
    return "\n".join([header, "Émigré's Mine,resource,,,0,,Pivot: Gain 1 Metal.", *rows]).encode()
