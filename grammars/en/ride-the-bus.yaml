title: Ride the Bus
score: Cards in hand
names: ride the bus|the bus
rules: >-
  Four questions deal you four cards: red or black, higher or lower, inside or outside, and the
  suit. A wrong answer is a sip. Then we turn a pyramid: if you hold that rank, you lay it down and
  give sips away. Whoever has most cards left rides the bus, and needs all four right in a row.

house_rules:
  right_answer:
    about: Whether a right answer to one of the first four questions also gives a sip away.
    asks: ["what if i'm right|what does a right answer do"]
    values:
      safe: {says: A right answer only spares you the sip., hears: ["right answers (are just safe|give nothing)|no giving sips [away]"]}
      gives: {says: "A right answer gives a sip away, but not on the bus.", hears: ["(right answers give|a right answer gives) (a sip|sips) [away]"]}
  ride:
    about: Whether the ride ends after ten tries, or when the deck does.
    asks: ["how long is the ride|when does the (ride|bus) (end|stop)|how many tries do (i|you) get"]
    values:
      ten: {says: The ride ends after ten tries., hears: ["ten tries [on the bus]|the (ride ends|bus stops) after ten [tries]"]}
      deck: {says: The ride lasts as long as the deck., hears: ["ride the whole deck|ride (until|till) the deck (ends|runs out)"]}

questions:
  ace:
    hears: ["(is|are) [the|an] (ace|aces) (high|low|high or low)", "what's an ace worth|what does an ace do"]
    says: Aces are high.
  inside:
    hears: ["what does (inside|outside|inside or outside) mean|what's inside or outside"]
    says: Inside is between your first two cards, and outside is above or below both. The same rank as either is wrong.
  same_rank:
    hears: ["what if it's (the same|equal) [card|rank]|what happens on a tie"]
    says: The same rank is wrong, whatever you called.
  wrong:
    hears: ["what if i'm wrong", "what does (a|an|the) {any_rank} do"]
    says: No card is special, and a wrong answer is a sip. {right_answer}
  pyramid:
    hears: ["what's the pyramid|how does the pyramid work"]
    says: Ten cards, in rows worth one, two, three and four sips. Lay down every card you hold of that rank, and give that many sips for each.
  bus:
    hears: ["who rides the bus|how does the bus work|what's the bus"]
    says: Most cards left rides, and a tie goes to the highest card. The rider needs all four questions in a row, and a miss is a sip and starts again. {ride}
  winning:
    hears: ["how do (you|i) win"]
    says: Stay off the bus. Everyone but the rider wins.

counts:
  tries: {1: one try, other: "{} tries"}
  questions: {1: one question, other: "{} questions"}

hears:
  red: ["red", "(i'll go|i'm going|going|i say|i'll say|it's) red"]
  black: ["black", "(i'll go|i'm going|going|i say|i'll say|it's) black"]
  higher: ["higher", "high|up|over", "(i'll go|i'm going|going|go|i say|i'll say|it's) (higher|high)"]
  lower: ["lower", "low|down|under", "(i'll go|i'm going|going|go|i say|i'll say|it's) (lower|low)"]
  inside: ["inside", "[in] between", "(i'll go|i'm going|going|i say|i'll say|it's) inside"]
  outside: ["outside", "out", "(i'll go|i say|i'll say|it's) outside"]
  suit: ["{suit}", "(i'll go|i'm going|going|i say|i'll say|it's|a|it's a) {suit}"]
  draw: ["draw", "hit me|next|next card|flip [it]|turn (it|one) [over]"]
  card: ["{rank} of {suit}", "[it's|it was|i got] (the|a|an) {rank} of {suit}"]
  rank: ["{rank}", "[it's|it was|i got] (a|an|the) {rank}"]
  pick_player:
    - "{player}"
    - (i pick|i choose|pick|to|for|give (it|them) to|(split|share) [it|them] between) {player}|{player} (drinks|drink)
  everyone: ["everyone", "everybody|everyone else|(split|share) (it|them) between (everyone|everybody)"]
  give_sips: ["{number} for {player}", "{number} [sip|sips] [each] (for|to) {player}|{player} (gets|takes) {number}"]
  whats_in_hand:
    - what are my cards
    - what (do i have|have i got)|what's (my|in my) hand
    - what (does {player} have|has {player} got|are {player}'s cards)

shows:
  hand: "{player}"
  pyramid_row: "{sips:Sips}"
  bus: "{player} on the bus: try {tries}"

# In place of the night's own lines.
overrides:
  hot_run: ["{player} can't miss!", "{player} is on fire."]
  cold_run: ["Rough road, {player}.", "Hang on, {player}."]
  upper_hand: ["{player} has it in for {rival}."]
  last_cards: ["{cards:Full}."]

says:
  opening: ["Ride the Bus. Four questions each, and a wrong answer is a sip."]
  who_starts: ['Say "{player} starts" to change who goes first.']
  red_or_black:
    lines:
      - "{player}, red or black?"
      - "Red or black, {player}?"
      - "Over to {player}: red or black?"
      - "Call it, {player}: red or black?"
    brief: ["{player}, red or black?", "Color, {player}?", "Red or black, {player}?"]
  higher_or_lower:
    lines:
      - "{player}, higher or lower than {card:a}?"
      - "{player}, on {card:the}: higher or lower?"
      - "Higher or lower than your {card:rank}, {player}?"
      - "{player}, you have {card:a}. Higher or lower?"
    brief:
      - "{player}, on {card:the}: higher or lower?"
      - "{player}, {card:rank}: higher or lower?"
  inside_or_outside:
    - "{player}, inside or outside {low:rank} and {high:rank}?"
    - "{player}, {low:rank} and {high:rank}: inside or outside?"
    - "Inside or outside {low:rank} and {high:rank}, {player}?"
    - "{player}, you have {low:rank} and {high:rank}. Inside or outside?"
  which_suit: ["{player}, which suit?", "{player}, name the suit.", "Which suit, {player}?", "Pick a suit, {player}."]
  which_card: ["And the card?", "What is it?", "Turn it over.", "What came up?"]
  which_card_and_suit: ["And the card, with its suit?", "Which card, and which suit?", "Turn it over. Rank and suit?", "What came up? Suit too."]
  seen_already: ["We've had the {card:full}. Is it really that card?"]
  right: {sound: hit, lines: ["{card:Full}. Right.", "{card:Full}. Yes!", "{card:Full}. Good call.", "{card:Full}. Safe."]}
  wrong: {sound: miss, lines: ["{card:Full}. Wrong.", "{card:Full}. Nope.", "{card:Full}. Bad luck.", "{card:Full}. Ouch."]}
  same_rank: {sound: miss, lines: ["Another {card:rank}, and a tie is wrong.", "{card:A} again. Ties lose."]}
  dealt: ["{player} gets the {card:full}."]
  give:
    lines:
      - "{player}, who gets {sips:sips}?"
      - "{player}, give away {sips:sips}. Who?"
      - "{sips:Sips} to give, {player}. Who?"
      - "Who takes {sips:sips}, {player}?"
    brief: ["{sips:Sips}, {player}. Who?", "{player}, who gets {sips:sips}?"]
  give_one_each:
    lines: ["{givers}, you each have a sip to give. Name your drinkers, in that order."]
    brief: ["{givers}: a sip each. To whom?"]
  too_few_sips: ["{player} has only {sips:sips} to give."]

  pyramid: {must: true, lines: ["Now the pyramid. Match a card, and you give sips away."]}
  lay_the_pyramid: {must: true, lines: ["Now the pyramid. Lay ten cards face down, in rows of four, three, two and one."]}
  turn_one:
    lines: ['For {sips:sips}, say "draw".', 'Next, for {sips:sips}: say "draw".']
    brief: ["Draw, for {sips:sips}.", "The next is worth {sips:sips}. Draw.", "For {sips:sips}: draw.", "Draw again, for {sips:sips}."]
    stands_alone: true
  name_one: ["Turn one, for {sips:sips}. What is it?", "Next card, for {sips:sips}?", "For {sips:sips}: what is it?", "{sips:Sips} on this one. Which card?"]
  nobody_holds: ["{cards:A}: nobody.", "Nobody has {cards:a or}.", "{cards:A} {cards:goes|go} by.", "No takers for {cards:a or}."]
  held:
    must: true
    sound: hit
    lines:
      - "{card:A}! {players} {players:lays|lay} it down."
      - "{card:A}, for {players}."
      - "{card:A}! {players} {players:has|have} it."
      - "{card:A}. That's {players}."

  rides: {must: true, sound: drumroll, lines: ["With {cards:cards} left, {player} rides the bus!"]}
  rides_on_high_card: {must: true, sound: drumroll, lines: ["A tie on cards, and {card:the} is highest. {player} rides the bus!"]}
  rides_by_seat: {must: true, sound: drumroll, lines: ["A dead heat, so it's the earlier seat. {player} rides the bus!"]}
  all_aboard: ["Fresh deck. Four right in a row gets you off."]
  shuffle: {must: true, lines: ["Shuffle all the cards back in. Four right in a row gets you off."]}
  start_again: ["Try {tries:number}.", "Back to the start.", "Round again.", "On to try {tries:number}."]
  few_tries_left: ["Only {tries:number} tries left.", "The end of the line is in sight: {tries:number} to go."]
  last_try: {sound: drumroll, lines: ["Last try!"]}
  halfway: ["Halfway.", "Two down.", "That's two.", "Getting warm."]
  one_to_go: {sound: drumroll, lines: ["One more and you're off!", "This one for freedom!", "The doors are open!"]}
  so_close: ["So close!", "At the last stop!", "One foot on the pavement."]
  made_it: {must: true, lines: ["Four in a row! {player} is off the bus in {tries:tries}."]}
  end_of_the_line: {must: true, lines: ["End of the line. Off you get, {player}."]}
  gets_off: {must: true, lines: ["{player} is off the bus."]}
  the_rest_win: {must: true, lines: ["{players} {players:wins|win}."]}

  hand: ["{player} has {cards:a}."]
  empty_hand: ["{player} has no cards."]
  questions_left: ["{questions:Questions} before the pyramid."]
  pyramid_left: ["{cards:Cards} left in the pyramid."]
  tries_left: ["{tries:Tries} left."]
  score: ["Cards in hand: {scores}."]
