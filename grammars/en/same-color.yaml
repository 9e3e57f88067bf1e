title: Same Color
names: same color|same color same suit
rules: >-
  Say draw, and you get two cards. The same color is three seconds. The same suit, and everyone
  shouts and drinks eight. The same number, drink that number. Fewest matching pairs wins.
  Then winner and loser each drink the other's unmatched cards.

house_rules:
  same_suit: "All shout and drink 8 seconds, or the drawer drinks 5, or both."
  faces: "Whether jack, queen and king count 10, or 11, 12 and 13."
  pairs: "With 24, three or four players all draw as often."
  ties: "Whether a tie is played off, or the place is shared."

counts:
  pairs: {1: one pair, other: "{} pairs"}

hears:
  draw: ["draw", "hit me|next|deal|draw two|i'll draw|my turn"]
  card: ["{rank} of {suit}", "(the|a|an|it's the) {rank} of {suit}"]
  nothing_alike: ["nothing", "nothing alike|no match"]
  same_color: ["same color", "both (red|black)"]
  same_suit: ["same suit", "same color same suit|name of the game"]
  same_number: ["a pair of {ranks}", "(pair of|two|double) {ranks}|red and black {ranks}"]
  twins: ["red {ranks}", "[two] (red|black) {ranks}"]

says:
  opening: ["Same Color, Same Suit."]
  who_starts: ["High card starts."]
  high_card: ["{player} cuts {card:a}."]
  draw:
    lines: ['{player}, say "draw".', "{player}, your draw.", "Your draw, {player}.", "{player} to draw."]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Now {player}."]
  which_pair: ["{player}, draw two. What are they?", "{player}, what's your pair?", "Your two, {player}?", "{player}, what did you draw?"]
  second_card: ["{card:Full}, and?"]
  seen_already: ["We've had the {card:full}. Sure?"]
  pair: ["{one:Full}, {other:full}."]
  nothing_alike: {sound: hit, lines: ["Nothing.", "All clear.", "No match.", "Safe."]}
  same_color: {sound: miss, lines: ["Same color.", "Colors match.", "One color.", "That's a color."]}
  same_suit: {sound: miss, lines: ["Same suit.", "Suits match.", "One suit.", "That's a suit."]}
  same_number: {sound: miss, lines: ["Same number!", "A pair!"]}
  twins: {sound: miss, lines: ["Same number, same color!", "Twins!"]}
  shout:
    must: true
    sound: miss
    lines:
      - "Same suit! Everyone shout: name of the game!"
      - "Same suit! All together: name of the game!"
      - "Shout it: name of the game!"
      - "Same suit! Name of the game!"
  perfect_hand: {must: true, lines: ["A perfect hand for {player}!"]}
  tie_to_win: {must: true, lines: ["{players} tie for the win. Fresh shuffle, five pairs each."]}
  tie_to_lose: {must: true, lines: ["{players} tie for last. Fresh shuffle, five pairs each."]}
  result: {must: true, lines: ["{winners} {winners:wins|win}, and {losers} {losers:loses|lose}."]}
  all_level: ["Everyone's level, so everyone wins."]
  pairs_left: ["{pairs:Pairs} left."]
  score: ["Matching pairs: {scores}."]
