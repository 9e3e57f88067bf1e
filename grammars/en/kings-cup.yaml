title: Kings Cup
score: Kings drawn
names: kings cup|king's cup|ring of fire|kings
rules: >-
  Put an empty cup in the middle, and say draw in turn. Every card has a rule, and I'll call it.
  The first three kings pour into the cup, and the fourth drinks it. If someone loses to a master
  or breaks a rule, say Barkeep, and who drinks.

house_rules:
  five_six:
    about: Whether five and six are thumb master and social, or "guys" and "girls", which are not tallied.
    asks: ["what do [the] fives and sixes do|are we playing guys and girls"]
    values:
      social: {says: "Five is thumb master, and on a six everyone drinks.", hears: ["(five is|fives are) thumb master|(six is|sixes are) social|no guys and girls"]}
      guys_girls: {says: "On a five the guys drink, and on a six the girls.", hears: ["(five is|fives are) guys|(six is|sixes are) girls|play guys and girls"]}
  jack:
    about: Whether a jack is never have I ever, or its drawer makes a rule.
    asks: ["do jacks make a rule"]
    values:
      never: {says: "A jack is never have I ever: I offer one, and whoever has done it drinks.", hears: ["(jack is|jacks are) never have i ever"]}
      rule: {says: "On a jack, the drawer makes a rule, and the table keeps it.", hears: ["(jacks make|jack makes|jack is make|jacks are make) a rule"]}
  last_king:
    about: Whether the fourth king ends the game, or the deck is played out.
    asks: ["when does (it|the game) end"]
    values:
      ends: {says: The fourth king ends the game., hears: ["[the] (last|fourth) king ends (it|the game)"]}
      play_on: {says: We play on after the fourth king., hears: ["play out the deck|play [on] (past|after) the (last|fourth) king"]}

card_phrases:
  card:
    - "{rank} is {words}"
    - ([a|an|the] {rank} (is|means)|[the] {ranks} (are|mean)) [now|back to] {words} [now|from now on|tonight|in this house|at our table]
    - (make|let's make) [the] ({rank}|{ranks}) {words}|(change|set) [the] ({rank}|{ranks}) to {words}|({rank} makes|{ranks} make) {words}
  card_off:
    - we don't (do|play) ({words}|{ranks})|no more {words}|(turn|switch) off ({words}|[the] {rank}|[the] {ranks})
    - "[a|an|the] {rank} does nothing|{ranks} do nothing"
  card_usual:
    - bring back ({words}|[the] {rank}|[the] {ranks})|(bring|put|turn|switch) ({words}|[the] {rank}|[the] {ranks}) back [on]
    - reset [all] the cards|back to the (normal|usual|standard) (cards|rules)

# The first name is the one that the host uses.
card_names:
  waterfall: waterfall|(a|the) waterfall|waterfalls
  you: you|for you|give [a drink|a sip|one] [away]
  me: me|for me
  floor: floor|the floor|(touch|touches|hit|hits) the floor
  thumb: thumb master|[the] thumb|thumbs|the thumb master
  social: social|a social|(everyone|everybody) [drinks]
  heaven: heaven|point to heaven
  mate: mate|mates|[pick|picks|choose|chooses] a (mate|buddy|partner)|date|buddy
  rhyme: rhyme|rhymes|rhyming|rhyme time|[bust] a rhyme
  categories: categories|[a] category
  never: never have I ever|never|i never|i've never
  questions: question master|questions|the question master|question queen|quiz master
  rule: make a rule|makes [up] a rule|[a|a new|new] rule|rules|rule maker|make up a rule
  dare: a dare|dare|dares
  likely: most likely to|[most] likely|who's most likely [to]
  guys: guys|(guys|boys|men) [drink]
  girls: girls|(girls|chicks|ladies|women) [drink]
  "off": "off|nothing|[a] (free|blank) card|free"
  king: the cup
  usual: "[back to] (normal|the usual|[the] default) [again]|as usual|back [on]|on [again]"

# A card's rule is explained by the question of the same name, and the table's own words by `own`.
questions:
  card:
    hears: ["what does [a|an|the] {rank} (do|mean)|what do {ranks} (do|mean)|what's (a|an|the) {rank}"]
    says: Every card has a rule, and I'll call it.
  waterfall:
    hears: ["what's [a|the] waterfall|how does the waterfall work"]
    says: Everyone starts drinking, and stops as I say their name. That's two seconds for the drawer, one more a seat, and eight at most.
  you: {hears: [], says: The drawer picks who drinks.}
  me: {hears: [], says: The drawer drinks.}
  floor: {hears: ["what's floor"], says: The last to touch the floor drinks.}
  thumb:
    hears: ["what does [the|a] thumb master do|what's [a] thumb master"]
    says: The thumb master may put a thumb on the table at any time, until there's a new one. The last to copy it drinks.
  social: {hears: ["what's [a] social"], says: Everyone drinks.}
  heaven: {hears: ["what's heaven"], says: The last to point up drinks.}
  mate:
    hears: ["what does a mate (do|mean)|what do mates do|what's a mate"]
    says: The drawer's mate takes every sip that they do, for the rest of the game, but not the waterfall or the cup. Nobody drinks twice for one card.
  rhyme:
    hears: ["how does rhyme work"]
    says: I give a word, you rhyme with it in turn, and the first to fail drinks.
  categories:
    hears: ["how (does|do) categories work"]
    says: I give a category, you name things in it in turn, and the first to fail drinks.
  never:
    hears: ["what's never have i ever"]
    says: I offer one, and whoever has done it drinks.
  questions:
    hears: ["what does [the|a] question master (do|mean)|what's [a] question master"]
    says: Whoever answers a question from the question master drinks, until there's a new one.
  rule:
    hears: ["how does make a rule work"]
    says: The drawer makes up a rule, and whoever breaks it drinks.
  dare: {hears: [], says: "I give the drawer a dare, and time it."}
  likely: {hears: [], says: "I ask who is most likely to do something. Everyone points, and whoever gets most drinks."}
  guys: {hears: [], says: The guys take a sip.}
  girls: {hears: [], says: The girls take a sip.}
  "off": {hears: [], says: "I name the card, and play goes on."}
  own: {hears: [], says: "You play it your way, and I ask who lost."}
  king:
    hears: ["what's the cup for|who drinks the cup"]
    says: The first three kings pour into the cup, and the fourth drinks it.
  winning:
    hears: ["how do (you|i) win"]
    says: Nobody wins this one. Just don't draw the fourth king.

counts:
  kings: {0: no kings, 1: one king, 2: two kings, 3: three kings, other: "{} kings"}

hears:
  draw: ["draw", "hit me|next|next card|deal|draw a card|i'll draw|my turn"]
  rank: ["{rank}", "[it's|it was|i got|i drew|draw] (a|an|the) {rank}|draw {rank}", "[it's] [the] {rank} of {any_suit}"]
  pick_player:
    - "{player}"
    - (i pick|i choose|pick|it's|it was) {player}
    - "{player} (drinks|drink|lost|was last|were [both|all] last|has|have|did|is my mate)"
  nobody: ["nobody", "no one|none of us|(nobody|no one) (lost|drinks|has|did)|it was a tie"]
  everyone: ["everyone", "everybody|all of us|we all have|(everyone|everybody) (drinks|has)"]
  swap_cue:
    - another one
    - "[give us] (another|a different|a new) (one|category|word|never)|(swap|change|skip) (it|that [one]|this one)"
  who_is_mate:
    - who's my mate
    - who is my mate|who are (my|the) mates|whose mate am i
    - (who's|who is) {player}'s mate
  who_is_master: ["who's question master", "(who's|who is) [the] (question|thumb) master|who are the masters"]
  how_many_kings: ["how many kings", "how many kings (are left|are out|so far|have we had)"]
  penalty: ["{player} drinks", "{player} (drink|has to drink|broke (a|the) rule)|(penalty|a sip) for {player}"]

shows:
  kings: "Kings: {kings} of {all}"
  question_master: "Question master: {player}"
  thumb_master: "Thumb master: {player}"
  mates: "{mates} {mates:drinks|drink} with {player}"

# In place of the night's own lines.
overrides:
  drunk: {sound: time, lines: ["And stop.", "Glasses down.", "All stop."]}
  hot_run: ["{player} has survived {run:number} running.", "Nothing catches {player}."]
  upper_hand: ["{player} has it in for {rival}."]

says:
  opening: ["Kings Cup. Put an empty cup in the middle."]
  who_starts: ['Say "{player} starts" to change who goes first.']
  draw:
    lines: ['{player}, say "draw".', "{player}, your draw.", "Your draw, {player}.", "{player} to draw."]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Your card, {player}."]
    stands_alone: true
  which_card:
    lines: ["{player}, draw a card. What is it?", "{player}, what did you draw?", "Your card, {player}?", "{player}, what have you got?"]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Your card, {player}?"]
    stands_alone: true

  waterfall:
    must: true
    sound: drumroll
    pause: 1.5
    lines: ["{card:A}: waterfall, from {player}! Glasses up.", "{card:Rank}! {player} leads a waterfall. Glasses up.", "Waterfall! {card:A} for {player}. Ready?"]
  you: {must: true, lines: ["{card:Rank} is you.", "{card:A}: you.", "{card:Rank}: give one away."]}
  me: {must: true, sound: miss, lines: ["{card:Rank} is me.", "{card:A}. Bad luck.", "{card:Rank}. Your own medicine."]}
  floor:
    must: true
    pause: 1.5
    lines: ["{card:Rank}: touch the floor!", "{card:A}. Hands on the floor!"]
    brief: ["{card:Rank}: floor!", "{card:Rank}! Floor!"]
  thumb_master:
    must: true
    lines:
      - "{card:A}. {player} is thumb master: when that thumb hits the table, the last to copy it drinks."
      - "{card:Rank}. Watch {player}'s thumb: the last to copy it drinks."
    brief: ["{card:Rank}. {player} is thumb master.", "{card:A}. The thumb goes to {player}."]
  social: {must: true, lines: ["{card:Rank}: social!", "{card:A}. Cheers, all!", "{card:Rank}. Glasses up!"]}
  guys: {must: true, pause: 1, lines: ["{card:Rank}: guys, a sip.", "{card:A}. Guys, take a sip."]}
  girls: {must: true, pause: 1, lines: ["{card:Rank}: girls, a sip.", "{card:A}. Girls, take a sip."]}
  heaven:
    must: true
    pause: 1.5
    lines: ["{card:Rank}: point to heaven!", "{card:A}. Point at the sky!"]
    brief: ["{card:Rank}: heaven!", "{card:Rank}! Heaven!"]
  mate: {must: true, lines: ["{card:Rank} is mate.", "{card:A}: pair up.", "{card:Rank}: mate!"]}
  rhyme: {must: true, lines: ["{card:Rank} is rhyme.", "{card:A}: rhyme time.", "{card:Rank}. Poets, ready."]}
  categories: {must: true, lines: ["{card:Rank} is categories.", "{card:A}: categories.", "{card:Rank}. Think fast."]}
  never: {must: true, lines: ["{card:A}.", "{card:Rank}. Own up.", "{card:A}. Be honest."]}
  dare: {must: true, lines: ["{card:Rank} is a dare.", "{card:A}: a dare!"]}
  likely: {must: true, lines: ["{card:A}. Fingers ready.", "{card:Rank}: time to point."]}
  make_a_rule:
    must: true
    lines: ['{card:A}. {player}, make a rule. If anyone breaks it, say "Barkeep", and who drinks.', "{card:Rank}. {player}, make a rule."]
    brief: ["{card:A}. A new rule.", "{card:Rank}. {player} makes a rule."]
  question_master:
    must: true
    lines:
      - '{card:A}. Answer a question from {player}, and you drink. To report it, say "Barkeep", and who drinks.'
      - "{card:Rank}. {player} is question master: answer, and you drink."
    brief: ["{card:A}. {player} is question master.", "{card:Rank}. Don't answer {player}."]
  "off": {must: true, lines: ["{card:A}.", "Just {card:a}."]}
  own_words: {must: true, pause: 1.5, lines: ["{card:Rank}: {words}!", "{card:A}. {words:Text}!"]}
  pour: {must: true, pause: 1.5, lines: ["King number {kings:number}. {player}, pour some into the cup.", "That's {kings:kings}. Pour some in, {player}."]}
  last_pour: {must: true, pause: 1.5, lines: ["The third king. Pour, {player}. The next one drinks it!"]}
  last_king: {must: true, sound: drumroll, lines: ["The fourth king!"]}
  cup_is_empty: ["Another king, but the cup is done with."]
  cup_is_left: ["No fourth king, so nobody drinks the cup."]

  pick: ["{player}, who drinks?", "{player}, pick who drinks.", "Who gets it, {player}?", "{player}, name a drinker."]
  pick_a_mate: ["{player}, pick a mate.", "{player}, who's your mate?", "Who drinks with you, {player}?", "Choose a mate, {player}."]
  who_was_last: ["Who was last?", "Who was slowest?", "Who lost?", "Who came last?"]
  who_lost: ["Who lost?", "Tell me who lost.", "Who drinks for that?"]
  new_mate: {must: true, lines: ["{mate} now drinks whenever {player} does.", "When {player} sips, so does {mate}.", "{mate} is {player}'s mate."]}
  mate_already: ["{mate} is {player}'s mate already."]
  no_mate_left: ["{player} has nobody left to pick."]
  mates_too: ["Mates too.", "Mates join in.", "With mates.", "Mates go along."]

  mates: ["{mates} {mates:drinks|drink} when {player} does."]
  no_mate: ["{player} has no mate."]
  no_mates: ["Nobody has a mate."]
  is_thumb_master: ["{player} is thumb master."]
  is_question_master: ["{player} is question master."]
  no_thumb_master: ["There's no thumb master."]
  no_question_master: ["There's no question master."]
  kings_out: ["{kings:Kings} so far, and {left:number} to go."]
  all_kings_out: ["All four kings are out."]
  score: ["Nobody wins this one. Kings drawn: {scores}."]
