title: Stacks
names: stacks
rules: >-
  Guess the dealer's card. Hit it and the dealer drinks. Miss once and you get a hint. Miss
  twice and you drink the difference, or take the chance: one more guess, at triple the stakes.
  Three hits in a row pass the deck. The last dealer wins.

house_rules:
  ace: "Whether an ace counts 1 or 14."
  guesser: "Whether the guess goes round the table, or stays on the dealer's left."
  streak: "Whether any hit counts towards passing the deck, or only a first guess."

hears:
  rank:
    - "{rank}"
    - (a|an) {rank}
    - (is it|it's|it was|how about) [a|an] {rank}
    - (i'll say|i say|i'll go) {rank}
  take_chance: ["take the chance", "(i'll take|take) (the chance|a chance|it)|chance it|go for it|yes|yeah|yep|sure"]
  decline_chance: ["no chance", "no|nah|nope|no thanks|no way|i'll [just] drink"]
  higher: ["higher", "(it's|go|no) higher|up"]
  lower: ["lower", "(it's|go|no) lower|down"]
  got_it: ["got it", "(you|he|she|they) got it|that's it|correct|yes"]
  missed: ["missed", "no|nope|wrong|miss|not it"]

says:
  opening: ["Stacks."]
  who_starts: ['The oldest deals: say "{player} starts" to change.']
  deals: ["{player} deals."]
  guess: ["{player}, guess the card.", "{player}, name a card.", "New card. {player}?", "{player}, your guess."]
  guess_again: ["{player}?", "Again, {player}.", "Next guess, {player}.", "{player}, try again."]
  not_it: ["No.", "Not it.", "Nope.", "Still no."]
  chance:
    - "{player}, take the chance?"
    - "Take the chance, {player}?"
    - "{player}, will you take the chance?"
    - "One more at triple, {player}?"
  first_time: {must: true, sound: hit, lines: ["{card:A}, first time!", "{card:A}, in one!", "Straight in: {card:a}!", "{card:A}. What a guess!"]}
  hit: {must: true, sound: hit, lines: ["Got it!", "That's the one!", "Yes, {card:a}!", "A hit!"]}
  miss: {must: true, sound: miss, lines: ["It was {card:a}.", "{card:A}.", "The card was {card:a}.", "It's {card:a}."]}
  one_off: {must: true, sound: miss, lines: ["{card:A}. One off!", "So close: {card:a}.", "{card:A}. Next door!", "Nearly: {card:a}."]}
  deck_passes: {must: true, lines: ["Three in a row! {player} deals now."]}
  ruled_out: ["It can't be {card:a}. Sure?"]
  no_such_card: ["That leaves no card it could be. Sure?"]
  first_answer: ["{player}: higher, lower, or got it?", "{player}, higher or lower?", "What do you say, {player}?", "Dealer?"]
  later_answer: ["{player}, got it or missed?", "Is that it, {player}?", "{player}, yes or no?", "Dealer, is that it?"]
  second_hint: ["{player}, higher or lower?"]
  reveal: ["{player}, what was it?", "Show us, {player}.", "{player}, name the card.", "What was the card, {player}?"]
  last_dealer: {must: true, lines: ["That's the deck. {player} is the last dealer, and wins!"]}
  vote: ["Was {player} the weakest? Say yes, or another name."]
  name_another: ["Then name someone."]
  show_of_hands: ["Hands up: {players:or}? Who got more?"]
  weakest: {must: true, lines: ["{player} gets a glass from everyone."]}
  score: ["Cards missed: {scores}."]
