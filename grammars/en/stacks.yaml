title: Stacks
score: Cards missed
names: stacks
rules: >-
  Guess the dealer's card. Hit it and the dealer drinks. Miss once and you get a hint. Miss
  twice and you drink the difference, or take the chance: one more guess, at triple the stakes.
  Three hits in a row pass the deck. The last dealer wins.

house_rules:
  ace:
    about: Whether an ace counts 1 or 14.
    asks: ["(is|are) [the|an] (ace|aces) (high|low|high or low)", "what's an ace worth|what does an ace do"]
    values:
      high: {says: Aces are high., hears: ["aces [are] high|ace [is] high|make aces high"]}
      low: {says: Aces are low., hears: ["aces [are] low|ace [is] low|make aces low"]}
  guesser:
    about: Whether the guess goes round the table, or stays on the dealer's left.
    asks: ["who guesses"]
    values:
      rotate: {says: The guess goes round the table., hears: ["everyone guesses|rotate the guesser|the guess goes round"]}
      left: {says: The player on the dealer's left guesses., hears: ["[only] the left [player] guesses|guesser stays [on the] left"]}
  streak:
    about: Whether any hit counts towards passing the deck, or only a first guess.
    asks: ["when does the deck pass|how do i pass the deck"]
    values:
      any: {says: Any three hits in a row pass the deck., hears: ["any (hit|guess) counts"]}
      first: {says: Three first-guess hits in a row pass the deck., hears: ["only first guesses count"]}

questions:
  chance:
    hears: ["what's the chance|what does the chance (do|mean)|what if i take the chance"]
    says: The chance is one more hint and one more guess. Miss, and you drink three times the difference.
  card:
    hears: ["what does (a|an|the) {any_rank} do|what's a {any_rank} worth"]
    says: Cards count their number, with jack eleven, queen twelve and king thirteen. {ace}
  winning:
    hears: ["how do (you|i) win"]
    says: Whoever is dealing when the deck runs out wins.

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

shows:
  dealer: "Dealer: {player}"
  higher_than: "Higher than {card}"
  lower_than: "Lower than {card}"
  guessed: "Guessed {card}"
  hits_in_a_row: "Hits running: {hits} of {needed}"

says:
  opening: ["Stacks."]
  who_starts: ['The oldest deals: say "{player} starts" to change.']
  deals: ["{player} deals."]
  guess:
    lines:
      - "{player}, guess the card."
      - "{player}, name a card."
      - "New card. {player}?"
      - "{player}, your guess."
    brief:
      - "{player}?"
      - "Now {player}."
      - "{player}, go."
      - "Your go, {player}."
      - "{player} next."
      - "Over to {player}."
  guess_again:
    lines: ["{player}?", "Again, {player}.", "Next guess, {player}.", "{player}, try again."]
    brief: [""]  # the hint is cue enough
  guess_a_new_card: ["With the old card under the deck, {player}, guess the new one."]
  not_it: ["No.", "Not it.", "Nope.", "Still no."]
  chance:
    lines:
      - "{player}, take the chance?"
      - "Take the chance, {player}?"
      - "{player}, will you take the chance?"
      - "One more at triple, {player}?"
    brief: ["Chance it?", "Take the chance?", "The chance?", "Go for it?"]
  first_time: {must: true, sound: hit, lines: ["{card:A}, first time!", "{card:A}, in one!", "Straight in: {card:a}!", "{card:A}. What a guess!"]}
  hit:
    must: true
    sound: hit
    lines:
      - "Got it!"
      - "That's the one!"
      - "Yes, {card:a}!"
      - "A hit!"
      - "Spot on!"
      - "{card:A} it is!"
      - "There it is!"
      - "Bullseye!"
  miss:
    must: true
    sound: miss
    lines: ["It was {card:a}.", "{card:A}.", "The card was {card:a}.", "It's {card:a}."]
    brief: ["{card:A}.", "It was {card:a}.", "Ah, {card:a}.", "No: {card:a}."]
  one_off: {must: true, sound: miss, lines: ["{card:A}. One off!", "So close: {card:a}.", "{card:A}. Next door!", "Nearly: {card:a}."]}
  deck_passes: {must: true, lines: ["Three in a row! {player} deals now."]}
  ruled_out: ["It can't be {card:a}. Did you really say that?"]
  no_such_card: ["That leaves no card it could be. Does that answer stand?"]
  first_answer:
    lines:
      - "{player}: higher, lower, or got it?"
      - "{player}, higher or lower?"
      - "What do you say, {player}?"
      - "Dealer?"
    brief: ["{player}?", "Dealer?", "Well, {player}?"]
  later_answer:
    lines:
      - "{player}, got it or missed?"
      - "Is that it, {player}?"
      - "{player}, yes or no?"
      - "Dealer, is that it?"
    brief: ["{player}?", "Is it?", "Dealer?"]
  second_hint: ["{player}, higher or lower?"]
  reveal: ["{player}, what was it?", "Show us, {player}.", "{player}, name the card.", "What was the card, {player}?"]
  last_dealer: {must: true, lines: ["That's the deck. {player} is the last dealer, and wins!"]}
  vote: ["Was {player} the weakest? Say yes, or another name."]
  name_another: ["Then name someone."]
  show_of_hands: ["Hands up: {players:or}? Who got more?"]
  weakest: {must: true, lines: ["{player} was the weakest."]}
  score: ["Cards missed: {scores}."]
