"""Phrases for every part, each with the words that Parlour makes of it."""

from parlour.games.solstice.phrases.reading import CAPTAIN, CREW

PLAYED = {
    "supply 2 pepper; wind 1 galleon": "Gain 2 Pepper. Your Galleon moves 1 more.",
    "gain 2 pepper or vanilla": "Either gain 2 Pepper, or gain 2 Vanilla.",
    "Gain 1 Pepper and 2 more moves": "Gain 1 Pepper. One of your ships moves 2 more.",
    "Gain 1 of each spice for each Frigate": "Gain 1 Pepper and 1 Vanilla for each Frigate you have.",
    "Gain a spice per planet": "Gain 1 spice of your choice for each planet you have.",
    "One of your planets yields again": "Collect the yield of one of your planets.",
    "Trade 1 Pepper for 2 Vanilla": "Trade 1 Pepper for 2 Vanilla.",
    "Each opponent gives you 2 spices": "Each opponent gives you 2 spices of their choice.",
    "Each opponent loses 1 Vanilla": "Each opponent loses 1 Vanilla.",
    "An opponent loses 2 spices of your choice": "An opponent loses 2 spices of your choice.",
    "Steal 2 Spices from an opponent with a Ship next to one of yours": (
        "Take 2 spices of your choice from an opponent with a ship within 1 of a ship of yours."
    ),
    "Look at an opponent's crew, then steal a card from them": (
        "Look at an opponent's crew. Take a random crew card from that opponent."
    ),
    "Each opponent discards a crew card": "Each opponent discards a crew card of their choice.",
    "An opponent discards 2 random cards": "An opponent discards 2 random crew cards.",
    "Steal a Bonus from an opponent": "Take a Bonus from an opponent.",
    "Recruit 2 Crew members for free": "Recruit 2 crew for nothing.",
    "Discard a crew card to gain 3 spices": "Discard a crew card: take 3 spices of your choice.",
    "Sacrifice a Frigate: destroy an enemy ship anywhere": (
        "Scuttle a Frigate: destroy an enemy ship anywhere."
    ),
    "Destroy an enemy Fortress or token anywhere": "Destroy an enemy Fortress or token anywhere.",
    "Destroy an adjacent enemy Frigate or Fortress": (
        "Your Galleon attacks an enemy Frigate or Fortress at range 1."
    ),
    "attack with +2 range": "Your Galleon attacks with 2 more range.",
    "One of your ships attacks a Galleon, range 3": "A ship of yours attacks an enemy Galleon at range 3.",
    "raid 2, then you may pay 1 spice to attack": (
        "A Frigate of yours attacks, at range 2. "
        "You may pay 1 spice: your Galleon destroys a ship, Fortress or token in range."
    ),
    "A Frigate moves 2 more and may attack": (
        "A Frigate of yours moves 2 more. That Frigate may attack at range 1."
    ),
    "Your Frigates and Fortresses can't be attacked": (
        "Your Frigates and Fortresses cannot be attacked until your next turn."
    ),
    "Shield one of your ships": "A ship of yours cannot be attacked until your next turn.",
    "Push an enemy ship and slow it by 1": (
        "Push an enemy ship one space. That enemy ship moves 1 less on its next turn."
    ),
    "Pull an enemy ship 2 spaces": "Pull an enemy ship up to 2 spaces towards your Galleon.",
    "Push an enemy ship away from your Galleon": "Push an enemy ship 1 space away from your Galleon.",
    "An enemy Galleon cannot move next turn": "An enemy Galleon cannot move on its next turn.",
    "An opponent's ships move 1 less for a round": "An opponent's ships move 1 less on their next turn.",
    "Your Galleon and one of your Frigates swap places": "Swap your Galleon with a Frigate of yours.",
    "Swap your Galleon with an enemy ship within 4": "Swap your Galleon with an enemy ship within 4.",
    "Return one of your ships to one of your planets": "A ship of yours returns to one of your planets.",
    "Move your Galleon to the Rose": "Your Galleon jumps to the Rose of the winds.",
    "A Frigate jumps within 3": "A Frigate of yours jumps to any space within 3.",
    "Capture an enemy Frigate within 3": "Capture an enemy Frigate within 3 of your Galleon.",
    "Build a Frigate for 1 Vanilla": "Build a Frigate for 1 Vanilla.",
    "Build a new Galleon": "Build a new Galleon for nothing.",
    "Pay 4 spices: conquer a planet that one of your ships is on for free": (
        "Pay 4 spices: conquer a planet that a ship of yours stands on, for nothing."
    ),
    "The next Planet you conquer this turn costs 2 Spices less": (
        "Your next planet costs 2 spices less this turn."
    ),
    "Crew cost 1 Pepper less": "Your crew cost 1 Pepper less this turn.",
    "Draw 3 tiles and place 1": "Draw 3 tiles and place 1.",
    "Draw 1 tile and place it at once": "Draw and place 1 more tile.",
    "If your Galleon is on a factory, gain 3 Pepper. Otherwise gain 1 Pepper": (
        "If your Galleon is on a factory, gain 3 Pepper; otherwise gain 1 Pepper."
    ),
    "Gain 2 Vanilla if you have no Frigate": "If you have no Frigate, gain 2 Vanilla.",
    "If an opponent has more spices than you, tribute": (
        "If you have fewer spices than an opponent, an opponent gives you a spice of their choice."
    ),
    "Choose one:\n- gain 2 Pepper\n- push an enemy ship\n- cross 2": (
        "Either gain 2 Pepper, or push an enemy ship one space, or sail across 2 ship, Fortress or garden this turn."
    ),
}
ALWAYS = {
    "Your Galleon moves 2, and attacks at range 3": "Your Galleon moves 2, and attacks at range 3.",
    "Passive: your Galleon has +1 range": "Your Galleon has 1 more range.",
    "Always on: your Galleon moves 1 less, but your Frigates move 6": (
        "Your Galleon moves 1 less. Your Frigates move 6."
    ),
    "Always: your Frigates may attack at range 2": "Your Frigates can attack at range 2.",
    "Always: crew, Frigates and planets cost 1 spice less": (
        "Your Frigates and crew and planets cost 1 spice less."
    ),
    "You can hold 2 more of each spice. You have 4 Bonus slots. You may have 3 Frigates": (
        "You can hold 2 more of each spice. You have 4 Bonus slots. You can have 3 Frigates."
    ),
    "Your Galleon and Frigates cannot be moved": "Your ships cannot be moved.",
    "Always: your Fortresses cannot be attacked": "Your Fortresses cannot be attacked.",
    "In each Exploration, draw 4 tiles and place 3": "Draw 4 tiles and place 3 in each Exploration.",
    "Always: recruit 3 crew for 2 Vanilla": "You may recruit 3 crew for 2 Vanilla.",
    "Each turn, you may trade up to 2 spices": (
        "In your Collection, you may trade up to 2 spices for the other kind."
    ),
    "Each turn, an opponent gives you a spice": (
        "In your Collection, an opponent gives you a spice of their choice."
    ),
    "Whenever you conquer a planet, recruit a crew card": (
        "Whenever you conquer a planet, recruit a crew card for nothing."
    ),
    "When you sink an enemy ship, gain 2 spices": (
        "Whenever you destroy a ship, take 2 spices of your choice."
    ),
    "Whenever you lose a ship, gain 2 Vanilla and a Bonus": (
        "Whenever you lose a ship, gain 2 Vanilla, then draw 1 Bonus."
    ),
    "Always: your Galleon moves 1 more. Chief Mate: push": (
        "Always: Your Galleon moves 1 more. Chief Mate: Push an enemy ship one space."
    ),
}
EVERY_PHRASE = [(CREW, *each) for each in PLAYED.items()] + [(CAPTAIN, *each) for each in ALWAYS.items()]
