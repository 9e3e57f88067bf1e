# What is said in any game. The first phrase of an intent is the one the host suggests.
hears:
  "yes": ["yes", "yeah|yep|yup|sure|correct|that's right|of course|why not|yes please"]
  "no": ["no", "nope|nah|no way|no thanks|that's wrong|not tonight"]
  pick_player: ["{player}", "(i pick|i choose|pick|i vote|it's|it was|i'm|me|it's me) {player}"]
  undo: ["undo", "undo that|go back|take (it|that) back"]
  cancel: ["never mind", "nevermind|cancel [that]|forget (it|that|about it)|doesn't matter|just kidding"]
  repeat: ["repeat", "repeat that|what|huh|pardon|say (that|it) again|come again"]
  whose_turn: ["whose turn", "whose turn is it|who's (up|next)|is it my turn"]
  help: ["what can I say", "help|what can we say|what do (i|we) (say|do) [now]|what are my options"]
  who_plays: ["who's playing", "who is playing|who's (in|here|at the table)"]
  how_to_join:
    - what's the phone code
    - "[what's|what is|give me|give us|tell me|say] the [phone|join] code [again]|(phone|join) code"
    - how (do|can) (i|we) (join|connect|play) (by phone|(with|on|from) (a|my|our) (phone|phones))
    - how (do|can) (i|we) connect [(my|our) (phone|phones)]|what's (the|your) (web address|link)
  list_games:
    - what games are there
    - (what|which) [other] games (do you have|do you know|can we play)|what other games are there
    - "[list the|more|other] games|what else is there"
  who_drinks: ["who drinks", "who's drinking|who has to drink|do i drink"]
  who_deals: ["who's the dealer", "who is the dealer|who's dealing|who deals"]
  score: ["score", "what's the score|who's winning"]
  standings:
    - who's winning tonight
    - "[what are the|tonight's] standings|who's winning (overall|the night)|who is winning tonight"
    - (who's|who has) won the most [games]
  whats_left: ["what's left", "what's gone|how many [cards] [are] left"]
  how_to_play:
    - how do you play
    - how (do we|to) play|what are the rules|rules
    - how (do you|do we|to) play {game}
  limits: ["what are the limits", "how do you count drinks"]
  pause:
    - pause
    - pause the game|hold on|hang on|time out|[let's] take a break|give us a (second|sec|moment)
    - give us {duration}|pause for {duration}|[take] a {duration} break|back in {duration}
  resume:
    - we're back
    - we are back|resume|carry on|continue|unpause|let's go|play on|keep (going|playing)
    - start [again]|begin|go|[let's] play|[we're] ready|(everyone|everybody) is (safe|okay|fine)
  set_timer:
    - set a timer for {duration}
    - "[a] timer for {duration}|[set] a {duration} timer|time {duration}|a {duration} dare"
    - "[set a|start a] timer"
  lengthen_timer: ["add {duration} to the timer", "more time"]
  shorten_timer: ["take {duration} off the timer", "less time"]
  duration: ["{duration}"]
  go: ["go", "start|begin|let's go|start the (clock|timer)"]
  stop: ["stop", "stop the (clock|timer|count)|cancel the timer|that's enough"]
  start_over: ["start over", "start again|from the top|restart"]
  how_long: ["how long left", "how long [is left]|how much (longer|time)|time left"]
  pass: ["pass", "i pass|i'll pass|skip me", "{player} (passes|pass)"]
  skip: ["skip {player}", "skip {player}'s turn|skip (my|this) turn|skip"]
  no_alcohol:
    - no alcohol for me
    - no alcohol|i'm not drinking|i'm driving|i don't drink
    - no alcohol for {player}|{player} (is not|isn't|are not|aren't) drinking
    - "{player} (is|are) driving|{player}'s (driving|not drinking)|{player} doesn't drink"
  set_limit:
    - limit me to {number} drinks
    - limit me to {number} [drink]|my limit is {number} [drinks]|cut me off
    - limit {player} to {number} [drinks|drink]|cut {player} off|cut off {player}
  drinks_again:
    - I'm drinking again
    - "{player} is drinking again|{player}'s drinking again|no limit for (me|{player})"
  tally:
    - how much have I had
    - how many [drinks] have i had|what's my tally
    - how (much|many|many drinks) has {player} had
  fit_to_drive:
    - am I okay to drive
    - am i (ok|fit|safe|good|alright|sober enough) to drive [home]|(can|should) i [still] drive [home]
    - is {player} (okay|ok|fit|safe|good|alright|sober enough) to drive [home]
    - (can|should) {player} [still] drive [home]
  feel_sick:
    - I feel sick
    - i (feel|am feeling) (ill|dizzy|unwell)|i'm feeling sick|i don't feel (well|good)
    - i'm going to (be sick|throw up)|{player} (feels|is feeling|is) sick
  emergency:
    - call an ambulance
    - "[it's an|this is an] emergency|we need (an ambulance|a doctor)|call (a doctor|nine one one|911|999|112)"
    - (call|get) (him|her|{any_player}) (an ambulance|a doctor)
    - "[he|she|someone|{any_player}] (won't wake up|isn't waking up|passed out|collapsed)"
    - "[he|she|someone|{any_player}] (is not|isn't|stopped) breathing"
    - (he's|she's|is|{any_player} is) unconscious|(he's|she's|{any_player}'s) not breathing
    - (i|we) can't wake (him|her|{any_player}) [up]
  clothes_on:
    - clothes stay on
    - "[keep your|keep our] clothes on|no stripping|my clothes stay on"
    - clothes stay on for {player}|{player}'s clothes stay on
  under_age: ["{player} is under age", "i'm under age"]
  of_age: ["{player} is an adult", "i'm an adult"]
  which_pours: ["are we going easy", "why was {player}'s drink light"]
  which_clothes: ["are clothes in play"]
  go_easy: ["go easy", "go easy on us|take it easy|light pours [please]|smaller drinks"]
  full_pours: ["full pours", "[back to] (full|normal) (pours|drinks)|stop going easy"]
  give_dare: ["give us a dare", "give me a dare|another dare|we need a dare|suggest a dare"]
  name: ["{name}", "(i'm|i am|my name is|my name's|call me|it's|this is) {name}"]
  head_count:
    - "{count} players"
    - there are {count} of us|{count} [of us|people]|we're {count}
    - there are {number} of us|{number} players
  seating_done:
    - that's everyone
    - that's (everybody|it|all|all of us|us)|(nobody|no one) else|[we're] ready|let's start
  add_player:
    - add {name}
    - deal in {name}|{name} is (joining|playing|back|back in)|deal {name} back in
    - add a player|new player|deal me in
  remove_player:
    - "{player} is leaving"
    - "{player}'s leaving|{player} are leaving|{player} left|remove {player}|i'm leaving"
  sit_out:
    - "{player} is sitting out"
    - "{player}'s sitting out|{player} (are sitting|sits|sit) out|sit {player} out"
    - i'm sitting out|i'll sit [this one] out
  rename:
    - call {player} {name}
    - rename {player} [to|as] {name}|change {player} to {name}|{player} is called {name}
    - change my name to {name}
  starts: ["{player} starts", "{player} (deals|goes first)"]
  play_game:
    - let's play {game}
    - "[play] {game}|switch to {game}"
    - you (pick|choose|decide) [one|a game]|surprise us|any game
  again: ["again", "play again|one more|same again|rematch|another game|[a] new game"]
  real_cards: ["real cards", "(use|with) real cards|we have (cards|a deck)"]
  virtual_cards: ["no cards", "virtual cards|you deal|we have no cards|use your deck"]
  make_rule:
    - the rule is {words}
    - ((the|my|our) [new] rule is [that]|new rule [is]|(make|add) a rule [that]) {words}
    - "[i have a|i want to make a|make a|add a] new rule|[i want to] make a rule"
  drop_rule:
    - drop the {words} rule
    - (drop|scrap|remove|cancel|delete|get rid of) ([the] {words} rule|the rule [about|against] {words})
    - (drop|scrap|remove) (the|that|the last) rule
  list_rules:
    - what are the rules so far
    - what are our rules|what rules do we have|(list|read out) (the|our) rules|[what are] [the|our] house rules
  save_rules: ["remember our rules", "(remember|save|keep) (our|these|the) [house] rules [for next time]"]
  forget_rules: ["forget our rules", "forget (our|the) (saved|remembered|house) rules"]
  speaks:
    - "{player} speaks {language}"
    - "{player} (speak|only speaks) {language}|(speak|talk) to {player} in {language}|speak {language} to {player}"
    - i speak {language}|(speak|talk) to me in {language}
  quit: ["we're done", "we are done|quit|goodbye|good night|call it a night"]
  language: ["in {language}", "(en|speak|switch to) {language}"]
  louder: ["louder", "speak up|volume up|turn it up"]
  quieter: ["quieter", "not so loud|volume down|turn it down"]
  slower: ["slower", "slow down|speak slower"]
  faster: ["faster", "speed up|speak faster"]
  strict: ["strict mode", "strict mode on"]
  relax: ["normal mode", "strict mode off"]

# Phrases that give an intent its second value.
details:
  repeat: {card: ["what was the card", "what (card was that|was that card|was the last card)"]}
  drop_rule: {all: ["drop all the rules", "(drop|scrap|clear) all [the|our] rules"]}
  move_seat:
    after: ["put {player} after {other}", "(put|move|seat) {player} (after|next to) {other}|{player} (sits|goes) (after|next to) {other}"]
    before: ["put {player} before {other}", "(move|seat) {player} before {other}|{player} (sits|goes) before {other}"]
    swap: ["swap {player} and {other}", "(swap|switch) {player} (and|with) {other}|{player} and {other} (swap|switch|swapped) [seats|places]"]
  add_player: {back: ["I'm back in", "i'm back|deal me back in"]}

house_rules:
  length:
    about: Whether the game runs through the whole deck, or stops after 26 cards.
    asks: ["how long is (the|this) game", "is it (a full|half a) deck"]
    values:
      full: {says: The whole deck., hears: ["[play] (a full|the whole) deck|full deck|long game"]}
      half: {says: Half a deck., hears: ["[play] half (a|the) deck|half deck|[a] short game"]}
  spice:
    about: Whether prompts and dares are fit for colleagues, or for close friends. It holds in every game.
    asks: ["how spicy (is it|are the prompts)"]
    values:
      mild:
        says: Mild prompts.
        hears:
          - tone it down
          - tone it down a (bit|little|notch)|[keep it|make it] (mild|milder|clean)|(mild|milder|cleaner) (prompts|questions|dares)
          - less (spicy|cheeky|spice)|[that's] too (spicy|cheeky|rude|personal)|no more (cheeky|spicy) (ones|prompts|questions)
      cheeky:
        says: Cheeky prompts too.
        hears: ["spicier", "make it (spicier|spicy|cheeky|cheekier)|spice it up|more (spice|spicy)|(cheeky|cheekier|spicy|spicier) (prompts|questions|dares)"]

shows:
  cards_left: "{cards} {cards:card|cards} left"
  ranks_gone: "Gone: {ranks}"
  card_rule: "{card}: {title}"
  made_rule: "Rule: {rule}"

# What a yes would do. The line `shall_i` joins these into one question.
actions:
  take_as: 'take that as {move:quoted}'
  seat: "seat {names}"
  change_phones: "give the seat of {name} to another phone"
  seat_so_many: "seat {number:number} players"
  remove: "take {players} out of the game for tonight"
  sit_out: "sit {players} out"
  rename: "change the name {player} to {name}"
  start_with: "let {player} start"
  skip: "skip {player}"
  seat_after: "seat {player} after {other}"
  seat_before: "seat {player} before {other}"
  swap_seats: "swap the seats of {player} and {other}"
  undo: undo the last thing
  give_up_the_game: give up this game
  play: "play {game:game}"
  use_real_cards: switch to your deck
  use_virtual_cards: switch to my deck
  set_rule: "play by this house rule: {rule}"
  set_card: "play that {card:a} is {title}"
  make_rule: "make the rule {words:quoted}"
  drop_rule: "drop the rule {words:quoted}"
  drop_the_last_rule: drop the newest rule
  drop_all_rules: drop every made-up rule
  save_rules: remember your house rules for next time
  forget_rules: forget the house rules that I keep for next time
  quit: call it a night
  pause: pause for a break
  pause_for: "pause for {seconds:time}"
  set_timer: "set a timer for {seconds:time}"
  lengthen_timer: "add {seconds:time} to the timer"
  shorten_timer: "take {seconds:time} off the timer"
  stop_the_clock: stop the clock
  give_a_dare: give you a dare
  no_alcohol: "take {players} off alcohol"
  no_alcohol_for_you: take you off alcohol
  limit: "limit {players} to {drinks:drinks}"
  raise_limit: "raise the limit for {players} to {drinks:drinks}"
  water_only: "give {players} only water from here"
  clothes_on: "keep everyone's clothes on"
  clothes_on_for: "keep clothes on for {players}"
  under_age: "count {players} as under eighteen, with no alcohol and clothes on"
  under_age_for_you: count you as under eighteen, with no alcohol and clothes on
  of_age: "count {player} as eighteen or over"
  serve_again: "count {player} as drinking alcohol again"
  go_easy: make every pour light
  full_pours: go back to full pours
  speak: "speak {language:Language}"
  speak_to: "speak {language:Language} to {players}"
  strict: only listen when you say Barkeep first
  relax: listen without my name again

says:
  # Drinks and dares
  drink:
    must: true
    lines:
      - "{players}: {serving}."
      - "{players}, {serving}."
      - "{serving:Text} for {players}."
      - "{players}, take {serving}."
  drink_timed:
    must: true
    lines:
      - "{players}, drink for {serving}."
      - "{players}: {serving}."
      - "{serving:Text} for {players}."
      - "Glass up, {players}: {serving}."
    brief:
      - "{players}: {serving}."
      - "{serving:Text}, {players}."
      - "{players}, {serving}."
      - "{serving:Text} for {players}."
  drink_glass: {must: true, lines: ["{players}, finish your own glass."]}
  drink_in_turn: {must: true, lines: ["Drink until I say your name, {seconds:seconds} at most."]}
  start_drinking: {must: true, lines: ["Go!"]}
  drink_the_cup: {must: true, lines: ["{player}, the cup is yours. Drink up."]}
  cup_spared: {must: true, lines: ["The cup is spared."]}
  water:
    must: true
    lines: ["{players}, water for this one: {serving}.", "Water for {players}: {serving}."]
  strip: {must: true, lines: ["{player} loses an item of clothing.", "{player}: one item off."]}
  dare: {must: true, lines: ["{by} {by:dares|dare} {on} for {seconds:time}."]}
  game_over: ["That's the game.", "Game over.", "And that's a wrap."]
  hint_higher:
    lines: ["Higher.", "Go higher.", "It's higher.", "Higher than that."]
    brief: ["Higher.", "Go higher.", "Aim higher.", "Go up."]
  hint_lower:
    lines: ["Lower.", "Go lower.", "It's lower.", "Lower than that."]
    brief: ["Lower.", "Go lower.", "Aim lower.", "Go down."]
  say_go: ['Say "go" to start the clock.']
  time_it: ['Say "go" and I will time it.']
  nobody_drinks: ["Nobody, just now."]

  # Prompts
  cue: ["{cue}"]
  point_on_three: {pause: 1, lines: ["Point on three. One... two... three!"]}
  who_got_most: ["Who got the most?", "Who's it to be?", "Who was it?", "Who are the fingers on?"]
  who_has:
    lines: ["Who has? Say all the names together.", "Name everyone who has."]
    brief: ["Who has?", "Who drinks?"]
    stands_alone: true
  who_fails:
    lines: ["{starter} starts. Tell me who fails first.", "{starter} first. Tell me who fails."]
    brief: ["{starter} starts. Who fails?", "{starter} first. Who loses?"]
    stands_alone: true
  dare_time: {must: true, lines: ["{seconds:Time}."]}
  rule_in_a_cue: ["{cue:quoted}"]
  no_own_prompts: ["None of your own prompts will do here, so these are mine."]
  no_dare: ["I have no dare for this table."]
  toned_down: ["I've dropped what was cheeky."]
  stays_mild: ["Prompts stay mild at this table."]
  let_off: {sound: hit, lines: ["Nobody drinks.", "All safe.", "No sips, then.", "Lucky table."]}
  another_cue: ["Here's another.", "Try this one."]
  penalty: {sound: miss, lines: ["Penalty!", "Caught!", "Rules are rules.", "That'll cost you."]}

  # What the host notices
  hot_run: ["{run:Number} in a row, {player}!", "That's {run:number} straight!", "{player} is on fire: {run:number} running."]
  cold_run: ["{run:Number} misses running.", "Not your night, {player}.", "Rough patch, {player}."]
  luck_turns: ["That's better, {player}!", "At last, {player}!", "The luck turns."]
  long_shot: ["One chance in {one_in:number}!", "That was one in {one_in:number}!", "A long shot, {player}!"]
  bad_beat: ["And that was one in {one_in:number}.", "What were the odds?", "Robbed, {player}."]
  comeback: ["{player} is back from {behind:number} down!", "What a comeback, {player}!", "{player} has caught up!"]
  overtakes: ["{player} overtakes {rival}.", "{player} takes the lead.", "Watch out, {rival}: {player} leads."]
  upper_hand: ["{player} has {rival}'s number.", "{player} gets {rival} again!", "{rival}, {player} is on to you."]
  payback: ["Payback, {rival}!", "{player} gets one back.", "Revenge for {player}!"]
  all_square: ["{players}: {each:number} all!", "{players} are all square.", "This is personal: {each:number} each."]
  best_run: ["Longest run: {players}, {run:number} in a row."]
  best_comeback: ["Best comeback: {players}, from {behind:number} down."]
  best_rivalry: ["And {players} have a score to settle."]
  best_odds: ["Luckiest call: {players}, at one in {one_in:number}."]

  # The timer
  go: {beat: true, lines: ["Go!"]}
  count: {beat: true, lines: ["{seconds:Number}."]}
  counted_out: {beat: true, lines: ["{players}!"]}
  time_left: {beat: true, lines: ["{seconds:Time} left."]}
  time: {must: true, sound: time, lines: ["Time!"]}
  drunk: {sound: time, lines: ["Time.", "Done.", "And stop.", "Glass down."]}
  how_long: ["{seconds:Time} to go."]
  counting: ["The clock is running."]
  from_the_top: ["From the top."]
  stopped: ["Stopped."]
  timer_again: ["{players}, the clock starts again: {seconds:time}."]
  timer_set: ["{seconds:Time}. Go!"]
  for_how_long: ["How long shall I set the timer for?"]
  time_out_of_range: ["I can time from {least:time} to {most:time}."]

  # Hearing and mishearing
  heard: ["{move:Text}..."]
  did_you_say: ["Did you say {moves}?"]
  did_you_ask: ["Did you ask {moves:quoted}?"]
  shall_i: ["Shall I {actions}?"]
  left_undone: {must: true, lines: ["I got no yes, so I won't {actions:or}. Nothing has changed there."]}
  nothing_changed: {must: true, lines: ["I got no name, so nothing has changed there."]}
  pardon: ["Sorry, {player}?"]
  say_again: ["Sorry, once more?"]
  which_is_it: {cancels: true, lines: ["{player}, which is it?"]}
  which_one: ["Which one do you mean?"]
  not_caught: ["I didn't catch that."]
  ask_again_then: ["I can't plan ahead, so nothing has changed. Ask me again then."]
  taken_back: ["Okay, nothing changes."]
  rest_not_done: ["I haven't done the rest of that. Say it again in a moment."]
  part_missed: ["I didn't follow {words:quoted}, so I've done nothing yet."]
  not_now: ["Not now."]
  listening: ["I'm listening."]
  sorry: {must: true, cancels: true, lines: ["Sorry, scratch that.", "My mistake, scratch that."]}
  heard_that: ["That's what I heard: {move}."]
  ask_table: ["I heard that one clearly. Table, was it {move}?"]
  stands: ["Then it stands."]
  undone: {must: true, cancels: true, lines: ["Undone.", "Taken back."]}
  nothing_to_undo: ["There's nothing to undo."]
  loud_in_here: ["It's loud in here."]
  strict: ['Strict mode. Say "Barkeep" before everything, or "Barkeep, normal mode".']
  relax: ["Normal mode. Just call it out."]
  fifth_card: ["All four {card:ranks} are out. Is it really {card:a}?"]

  # Seats
  welcome: ["Adults only, and anyone can say pass."]
  who_is_playing: ["Who's playing? One name at a time."]
  seated: ["{player}."]
  on_a_phone: {must: true, lines: ["{player} is on a phone."]}
  join_at:
    lines: ["On this Wi-Fi, open {address:spelt} in a browser. The code is {code:spelt}, for two minutes."]
  no_network: ["I'm not on a network, so no phone can join."]
  next_name: ["Next?"]
  anyone_else: {lines: ['Next, or "that''s everyone".'], brief: ["Next?"], stands_alone: true}
  your_name: ["What's the name?"]
  name_again: ['Sorry. Say "I''m", and your name.']
  name_first: ["Tell me your name first."]
  my_fault: ["My fault."]
  name_clash: ["I'd get {name} mixed up."]
  nickname: ["Can I call you {name}?"]
  nicknamed: ["Clockwise, you're {players}."]
  seat_number: ['To pick {player}, say "{phrase}".']
  seated_already: ["{player} has a seat already."]
  table_full: ["The table is full."]
  dealt_in: ["{player} is in."]
  seated_next_game: ["{player} is in from the next game."]
  left: ["Bye, {players}."]
  unseated: ["No {players:or}, then."]
  seats_now: ["Clockwise, it's now {players}."]
  new_seats_next_round: ["Whoever has yet to play this round goes first."]
  sitting_out: ["{players} {players:is|are} sitting out."]
  renamed: ["{old} is now {player}."]
  name_taken: ["We have {name} already."]
  need_two: ["I need two players first."]
  at_the_table: ["Playing: {players}."]
  nobody_seated: ["Nobody yet."]
  abandoned: ["That's too few for this game."]
  offer_table: ["Is it {names} again?"]
  offer_resume: ["Shall I carry on the game with {names}?"]
  carrying_on: ["Picking up where we left off."]

  # Games
  which_game: {lines: ['Which game: {games:game or}? Or "more games".'], brief: ["{games:game or}?"], stands_alone: true}
  another_game: ['Another? Say "again", name a game, or "we''re done".']
  too_few: ["{game:game} takes {fewest:number} players or more."]
  who_plays: ["{game:game} takes {most:number} at most. Who plays?"]
  who_else_plays: ["Who else?"]
  who_sits_out: ['{game:game} takes {most:number}, so {too_many:number} must sit out. Who? Or say "you pick".']
  benched: ["{players} {players:sits|sit} this one out."]
  games: ["I know {games:game}."]
  more_games: ["I also know {games:game}."]
  will_start: ["{player} will start."]
  real_cards: ["Your deck. Tell me what you turn up."]
  virtual_cards: ["My deck."]
  how_to_play: ["{rules}"]
  rule: ["{answer}"]
  rule_of_a_game: ["In {game:game}: {answer}"]
  rule_set: ["{rule}"]
  from_the_next_game: ["That's from the next game."]
  no_such_rule: ["{game:game} has no such rule."]
  out_of_range: ["Give me a number from {least:number} to {most:number}."]
  last_cards: ["{cards:It was|They were} {cards:a}."]
  no_card_yet: ["I've seen no card yet."]
  dealer: ["{player} is the dealer."]
  i_deal: ["I'm dealing this one."]
  no_dealer: ["This game has no dealer."]
  skipped: ["Skipping {player}."]
  will_skip: ["I'll skip {player}'s next turn."]
  no_turn_to_skip: ["There's no turn to skip."]
  no_game: ["No game is on yet."]
  cards_left: ["{cards:Cards} left."]
  ranks_gone: ["No more {ranks:ranks or}."]
  no_rank_gone: ["Every rank is still in."]
  pick_another: ["Pick someone else."]
  no_such_choice: ["That isn't one of the choices."]
  up_next: ["{player} is up next."]
  points: ["{player} {points}"]
  games_tonight: ["{games:Games} tonight."]
  standings: ["Games won: {places}."]
  place: ["{players} with {wins:number}{players:| each}"]
  leads: ["{leader} is top of the table."]
  leads_on_shares: ["{leader} is top of the table, having shared the fewest."]
  leads_on_calls: ["{leader} is top of the table, with the most right calls."]
  level: ["{leaders} share the top of the table."]
  level_on_shares: ["{leaders} are top of the table, having shared the fewest."]
  level_on_calls: ["{leaders} are top of the table, with the most right calls."]
  nobody_leads: ["Nobody is ahead."]
  no_wins_yet: ["Nobody has won a game yet."]
  goodbye: ["Thanks for playing. Have some water, and get home safe."]
  sober_goodbye:
    must: true
    lines: ["We'll stop here. Stay with them, and if nobody has called the emergency number, call it now."]
  asleep: ['Say "Barkeep" when you want to play.']

  # The table's own rules
  card_is: ["{card:Rank} is {title}."]
  card_stays: ["But {card:the} is still {title}."]
  no_card_has_it: ["No card does that at this table."]
  card_is_fixed: ["{card:The} is always {title}, so nothing has changed."]
  card_explained: ["{card:Rank} is {title}. {answer}"]
  what_rule: ["What's the rule?"]
  what_is_your_rule: ["What's the rule, {player}?"]
  is_the_rule: ["Is the rule {words:quoted}?"]
  rule_made: {must: true, lines: ["The rule is {words:quoted}."]}
  call_it_theirs: ["I'll call it {maker}'s rule."]
  rule_in_words: ["{words:quoted}"]
  somebodys_rule: ["{maker}'s rule"]
  made_rules: ["{rules:The rule|The rules} so far: {rules}."]
  no_made_rules: ["Nobody has made a rule."]
  usual_cards: ["Every card has its usual rule."]
  rules_dropped: ["I've dropped {rules}."]
  no_rule_fits: ["I know no such rule, so nothing has changed. We have {rules}."]
  several_rules_fit: ["That could be {rules:or}, so nothing has changed."]
  too_long: ["That's too long, so nothing has changed. Keep it to {most} characters."]
  too_many_rules: ["That's all the rules that I can keep. Drop one first."]
  rules_kept: ["I'll remember your house rules next time."]
  rules_forgotten: ["Forgotten. Tonight's rules stay as they are."]
  rules_not_kept: ["I couldn't save that, so it only holds for tonight."]
  made_rules_end: ["I keep house rules and cards. A made-up rule ends with its game."]
  no_rules_to_keep: ["You're playing by the usual rules, so there's nothing to remember."]

  # Care
  clothes: ["For {game:game}, are clothes in play? One no is enough."]
  clothes_on: {must: true, lines: ["Clothes stay on."]}
  clothes_on_for: {must: true, lines: ["Clothes stay on for {players}."]}
  own_glass: {must: true, lines: ["No alcohol for {players}. When I call a drink, have your own."]}
  not_seated: ["{players} {players:has|have} no seat, but I'll remember."]
  will_ask: ["I'll ask about that before anything is served."]
  asked_twice: ['I heard that twice. If it was one person, say "never mind".']
  clothes_in_play: ['Clothes are in play, unless you say "clothes stay on".']
  not_until_answered: ["I'm serving nothing until I know."]
  was_it_them: ["Was it {players} who said {move:quoted}?"]
  kept_word: {must: true, lines: ["{players}, what you asked for earlier still holds."]}
  kept_tally: ["I've kept the earlier count for {players}."]
  own_limit: {must: true, lines: ["{players}: {drinks:drinks} at most tonight, then water."]}
  who_said: ["Who said {move:quoted}?"]
  limit_out_of_range: ["The house stops at {most:drinks}. You can only go lower."]
  water_only: {must: true, lines: ["{players}, it's water from here."]}
  drinking_again: ["{player} is drinking again."]
  tally: ["By my count, {player} has had {drinks:roughly}."]
  tally_no_alcohol: ["It's no alcohol for {player}, so I'm counting nothing."]
  tally_before_that: ["Before that, I counted {drinks:roughly}."]
  near_a_limit: {must: true, lines: ["{players} {players:is|are} near the limit, so I'm pouring light."]}
  cannot_judge_driving:
    must: true
    lines: ["I can't tell whether anyone is fit to drive. Don't drive after drinking."]
  under_age: {must: true, lines: ["{players} {players:is|are} under eighteen: no alcohol, and clothes stay on."]}
  of_age: ["{player} is eighteen or over."]
  pours_are_light: ["Pours are light, for everyone."]
  pours_are_full: ["Pours are full, for anyone who isn't near the limit."]
  as_the_rules_have_it: ["{player} gets what the rules say."]
  clothes_are_in: ["Clothes are in play."]
  clothes_are_out: ["Clothes are not in play."]
  have_water: {must: true, lines: ["Have some water, and we can take a break."]}
  need_help: {must: true, cancels: true, lines: ["Does someone need help?"]}
  emergency:
    must: true
    cancels: true
    lines:
      - >-
        Call the emergency number now. I can't call anyone. If they're awake, sit them up. If they've
        passed out and are breathing normally, lay them on their side. If they're not breathing, or
        only gasping, start CPR: the call handler will guide you. Keep them warm, and stay with them.
        Don't make them vomit. No coffee, no cold shower, and no sleeping it off.
  stopped_for_help: ['The game is stopped. When everyone is safe, say "Barkeep, play on".']
  safe_since: {must: true, lines: ["Someone needed help earlier. Is everyone safe now?"]}
  everyone_safe: ["Is everyone safe, and shall we play on?"]
  offer_light: ['For light pours, say "go easy".']
  going_easy: ["Going easy: sips for shots, and shorter counts."]
  full_pours: ["Back to full pours."]
  go_easy_tip: ['By the way, "go easy" makes every drink smaller.']
  limits:
    - >-
      I count a shot, a glass, {sips_a_drink} sips or {seconds_a_drink} seconds as one drink.
      Past {drinks_an_hour} in an hour or {drinks_a_night} in a night, I serve water.
      That's a backstop, not a safe amount.
  who: ["Which player do you mean?"]
  who_is_me: ['Which player is "me"?']
  okay: ["Okay."]

  # Manners
  repeat: ["{last}"]
  reminder: ["No rush.", "Whenever you're ready.", "Still here."]
  help: ["You can say {moves:quoted or}."]
  paused: ['Paused. Say "we''re back".']
  paused_for: ['Paused for {seconds:time}, or say "we''re back".']
  break_over: {sound: time, lines: ["Break's over."]}
  resumed: ["Welcome back."]
  language: ["English it is."]
  speaks: ["English for {players}."]
  louder: ["Louder."]
  quieter: ["Quieter."]
  slower: ["Slower."]
  faster: ["Faster."]
  no_further: ["That's as far as I go."]

  # Said by the host itself when something breaks
  testing: ["Testing: one, two, three."]
  device_back: ["I can hear again."]
  not_saving: ["I can't save the game, but we can play on."]
