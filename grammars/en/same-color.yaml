title: Same Color
score: Matching pairs
names: same color|same color same suit
rules: >-
  Say draw, and you get two cards. The same color is three seconds. The same suit, and everyone
  shouts and drinks eight. The same number, drink that number, but sevens are fourteen and aces
  fifteen. The same number and color is the number and three more. Fewest matching pairs wins.
  Then winner and loser each drink the other's unmatched cards.

house_rules:
  same_suit:
    about: All shout and drink 8 seconds, or the drawer drinks 5, or both.
    asks: ["what does [the] same suit do|what happens on [the] same suit"]
    values:
      shout: {says: "On the same suit, everyone shouts and drinks eight seconds.", hears: ["same suit is a shout|same suit everyone (shouts|drinks)"]}
      five: {says: "On the same suit, the drawer drinks five seconds.", hears: ["same suit is five [seconds]"]}
      both: {says: "On the same suit, everyone drinks eight seconds, and the drawer five more.", hears: ["same suit is both"]}
  faces:
    about: Whether jack, queen and king count 10, or 11, 12 and 13.
    asks: ["what (are|do) (faces|face cards) (worth|count)|what's a (jack|queen|king) worth"]
    values:
      ten: {says: Faces count ten., hears: ["(faces|face cards) (count|are) ten"]}
      rank: {says: "Faces count eleven, twelve and thirteen.", hears: ["(faces|face cards) count (their rank|by rank)"]}
  pairs:
    about: With 24, three or four players all draw as often.
    asks: ["how many pairs do we (play|draw)"]
    values:
      "26": {says: Twenty-six pairs to a deck., hears: ["[play] (twenty six|26) pairs|all the pairs"]}
      "24": {says: Twenty-four pairs to a deck., hears: ["[play] (twenty four|24) pairs|equal turns"]}
  ties:
    about: Whether a tie is played off, or the place is shared.
    asks: ["what happens (on|in) a tie|what if we tie"]
    values:
      break: {says: Ties are played off., hears: ["break ties|play off ties|ties are played off"]}
      share: {says: A tie shares the place., hears: ["share ties|ties are shared|no (tie breaks|tie breakers)"]}

questions:
  color:
    hears: ["what does [the] same color do|what happens on [the] same color"]
    says: The same color is three seconds.
  card:
    hears: ["what does (a pair|[the] same number) do", "what does (a|an|the) {any_rank} do"]
    says: A pair is its number in seconds, but sevens are fourteen and aces fifteen. In one color, it's the number and three more. {faces}
  ace:
    hears: ["(is|are) [the|an] (ace|aces) (high|low|high or low)"]
    says: Neither. A pair of aces is fifteen seconds, or fourteen in one color.
  winning:
    hears: ["how do (you|i) win"]
    says: Fewest matching pairs wins. {ties}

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

shows:
  pairs_left: "{pairs:Pairs} left"
  tie_break: "Tie-break, {player}: {pairs}"

# In place of the night's own lines.
overrides:
  hot_run: ["{run:Number} clean draws running!", "Nothing sticks to {player}."]
  cold_run: ["{run:Number} matches running.", "Rough patch, {player}."]
  last_cards: ["{cards:Full}."]

says:
  opening: ["Same Color, Same Suit."]
  who_starts: ["High card starts."]
  high_card: ["{player} cuts {card:a}."]
  draw:
    lines: ['{player}, say "draw".', "{player}, your draw.", "Your draw, {player}.", "{player} to draw."]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Now {player}."]
  which_pair: ["{player}, draw two. What are they?", "{player}, what's your pair?", "Your two, {player}?", "{player}, what did you draw?"]
  second_card: ["{card:Full}, and?"]
  seen_already: ["We've had the {card:full}. Is it really that card?"]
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
