"""Why an action is not allowed, in words for the player who tried it."""

from parlour.core.errors import IllegalAction
from parlour.games.gustavor.engine.numbering import KEEP, SWAP, TAKE, TAKE_TREASURE
from parlour.games.gustavor.engine.position import Phase, Position


def refusal(position: Position, action: int) -> IllegalAction:
    phase = position.phase
    if phase is Phase.OVER:
        return IllegalAction("The game is over.", "G4")
    if SWAP <= action < KEEP and phase is not Phase.ARRANGE:
        return IllegalAction("A Line-Up can be put in order only straight after a replacement.", "G7")
    if phase is Phase.REPLACE:
        return IllegalAction("The drawn character must replace one in your own Line-Up.", "G6")
    if phase is Phase.ARRANGE:
        return IllegalAction("Swap two of your own cards, or keep their order.", "G7")
    if phase is Phase.CHALLENGE:
        return IllegalAction("A Conflict is on top of the pile: name one of your opponents.", "G8")
    if phase is Phase.TRADE:
        return IllegalAction("Finish the trade: take a card from the loser's Line-Up.", "G11")
    if action == TAKE_TREASURE:
        return IllegalAction("The loser has no Treasure, so you must trade a card.", "G10")
    if action >= TAKE:
        return IllegalAction("To trade, first pick the card of your own that you give.", "G11")
    return IllegalAction("You won the Conflict: take a Treasure from the loser, or trade a card.", "G10")
