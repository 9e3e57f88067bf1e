# What is said in any game. The first phrase of an intent is the one the host suggests.
hears:
  "yes": ["yes", "yeah|yep|yup|sure|correct|that's right|of course|why not|yes please"]
  "no": ["no", "nope|nah|no way|no thanks|that's wrong|not tonight"]
  pick_player: ["{player}", "(i pick|i choose|pick|i vote|it's|it was) {player}"]
  undo: ["undo", "undo that|go back|take (it|that) back"]
  repeat: ["repeat", "repeat that|what|huh|pardon|say (that|it) again|come again"]
  whose_turn: ["whose turn", "whose turn is it|who's (up|next)|is it my turn"]
  score: ["score", "what's the score|who's winning"]
  whats_left: ["what's left", "what's gone|how many [cards] [are] left"]
  how_to_play:
    - how do you play
    - how (do we|to) play|what are the rules|rules
    - how (do you|do we|to) play {game}
  limits: ["what are the limits", "how do you count drinks"]
  pause: ["pause", "pause the game|hold on|hang on|time out"]
  resume: ["we're back", "we are back|resume|carry on|continue|unpause|let's go"]
  go: ["go", "start|begin|let's go|start the (clock|timer)"]
  stop: ["stop", "stop the (clock|timer|count)|that's enough"]
  start_over: ["start over", "start again|from the top|restart"]
  how_long: ["how long left", "how long [is left]|how much (longer|time)|time left"]
  pass: ["pass", "i pass|i'll pass|skip me", "{player} passes"]
  no_alcohol:
    - no alcohol for me
    - no alcohol|i'm not drinking|i'm driving|i don't drink
    - no alcohol for {player}|{player} (is not|isn't) drinking|{player} is driving
  clothes_on:
    - clothes stay on
    - "[keep your|keep our] clothes on|no stripping|my clothes stay on"
    - clothes stay on for {player}|{player}'s clothes stay on
  go_easy: ["go easy", "go easy on us|take it easy"]
  give_dare: ["give us a dare", "give me a dare|another dare|we need a dare|suggest a dare"]
  name: ["{name}", "(i'm|i am|my name is|my name's|call me|it's|this is) {name}"]
  head_count: ["{count} players", "there are {count} of us|{count} [of us|people]|we're {count}"]
  seating_done:
    - that's everyone
    - that's (everybody|it|all|all of us|us)|(nobody|no one) else|[we're] ready|let's start
  add_player: ["add {name}", "deal in {name}|{name} is (joining|playing)", "add a player|new player|deal me in"]
  remove_player: ["{player} is leaving", "{player}'s leaving|{player} left|remove {player}"]
  starts: ["{player} starts", "{player} (deals|goes first)"]
  play_game: ["let's play {game}", "[play] {game}|switch to {game}"]
  again: ["again", "play again|one more|same again|rematch|another game"]
  real_cards: ["real cards", "(use|with) real cards|we have (cards|a deck)"]
  virtual_cards: ["no cards", "virtual cards|you deal|we have no cards|use your deck"]
  quit: ["we're done", "we are done|quit|goodbye|good night|call it a night"]
  language: ["in {language}", "(en|speak|switch to) {language}"]
  louder: ["louder", "speak up|volume up|turn it up"]
  quieter: ["quieter", "not so loud|volume down|turn it down"]
  slower: ["slower", "slow down|speak slower"]
  faster: ["faster", "speed up|speak faster"]
  strict: ["strict mode", "strict mode on"]
  relax: ["normal mode", "strict mode off"]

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
  drink_glass: {must: true, lines: ["{players}, finish {serving}."]}
  water:
    must: true
    lines: ["{players}, water for this one: {serving}.", "Water for {players}: {serving}."]
  strip: {must: true, lines: ["{player} loses an item of clothing.", "{player}: one item off."]}
  dare: {must: true, lines: ["{by} {by:dares|dare} {on} for {seconds:time}."]}
  game_over: ["That's the game.", "Game over.", "And that's a wrap."]
  hint_higher: ["Higher.", "Go higher.", "It's higher.", "Higher than that."]
  hint_lower: ["Lower.", "Go lower.", "It's lower.", "Lower than that."]
  say_go: ['Say "go" to start the clock.']
  dare_card: ["{dare}"]
  time_it: ['Say "go" and I will time it.']

  # The timer
  go: {beat: true, lines: ["Go!"]}
  count: {beat: true, lines: ["{seconds:Number}."]}
  time_left: {beat: true, lines: ["{seconds:Time} left."]}
  time: {must: true, sound: time, lines: ["Time!"]}
  drunk: {sound: time, lines: ["Time.", "Done.", "And stop.", "Glass down."]}
  how_long: ["{seconds:Time} to go."]
  counting: ["The clock is running."]
  from_the_top: ["From the top."]
  stopped: ["Stopped."]
  timer_again: ["{players}, the clock starts again: {seconds:time}."]

  # Hearing and mishearing
  heard: ["{move:Text}..."]
  did_you_say: ["{move:Text}?"]
  say_again: ["Sorry, once more?"]
  which_is_it: {cancels: true, lines: ["{player}, which is it?"]}
  which_one: ["Which one?"]
  not_caught: ["I didn't catch that."]
  not_now: ["Not now."]
  listening: ["I'm listening."]
  sorry: {must: true, cancels: true, lines: ["Sorry, scratch that.", "My mistake, scratch that."]}
  heard_that: ["That's what I heard: {move}."]
  ask_table: ["I heard that one clearly. Table, was it {move}?"]
  stands: ["Then it stands."]
  undone: {must: true, cancels: true, lines: ["Undone.", "Taken back."]}
  nothing_to_undo: ["There's nothing to undo."]
  offer_strict: ["It's loud in here. Shall I only listen when you say Barkeep first?"]
  strict: ['Strict mode. Say "Barkeep" before everything, or "Barkeep, normal mode".']
  relax: ["Normal mode. Just call it out."]
  fifth_card: ["All four {card:ranks} are out. {card:A}, really?"]

  # Seats
  welcome: ["Adults only, and anyone can say pass."]
  who_is_playing: ["Who's playing? One name at a time."]
  seated: ["{player}."]
  next_name: ["Next?"]
  anyone_else: {lines: ['Next, or say "that''s everyone".'], brief: ["Next?"], stands_alone: true}
  is_that: ["{player}?"]
  your_name: ["What's the name?"]
  name_again: ['Sorry. Say "I''m", and your name.']
  name_first: ["Tell me your name first."]
  my_fault: ["My fault."]
  name_clash: ["I'd get {player} mixed up."]
  nickname: ["Can I call you {player}?"]
  nicknamed: ["Clockwise, you're {players}."]
  seat_number: ['To pick {player}, say "{phrase}".']
  seated_already: ["{player} has a seat already."]
  table_full: ["The table is full."]
  dealt_in: ["{player} is in."]
  seated_next_game: ["{player} is in from the next game."]
  really_leave: ["Is {player} leaving?"]
  left: ["Bye, {player}."]
  abandoned: ["That's too few for this game."]
  offer_table: ["Is it {players} again?"]
  offer_resume: ["Shall I carry on the game with {players}?"]
  carrying_on: ["Picking up where we left off."]

  # Games
  which_game: ["Which game: {games:game or}?"]
  another_game: ['Another? Say "again", name a game, or "we''re done".']
  too_few: ["{game:game} takes {fewest:number} players or more."]
  who_plays: ["That one takes {most:number} at most. Who plays?"]
  who_else_plays: ["Who else?"]
  will_start: ["{player} will start."]
  really_abandon: ["Give up this game?"]
  real_cards: ["Your deck. Tell me what you turn up."]
  virtual_cards: ["My deck."]
  how_to_play: ["{rules}"]
  no_game: ["No game is on yet."]
  cards_left: ["{cards:Cards} left."]
  ranks_gone: ["No more {ranks:ranks or}."]
  no_rank_gone: ["Every rank is still in."]
  pick_another: ["Pick someone else."]
  up_next: ["{player} is up next."]
  really_quit: ["Call it a night?"]
  recap: ["{games:Games} tonight. Top of the table: {players}, with {wins:wins}."]
  goodbye: ["Thanks for playing. Have some water, and get home safe."]
  asleep: ['Say "Barkeep" when you want to play.']

  # Care
  clothes: ["Clothes in play? One no is enough."]
  clothes_on: ["Clothes stay on."]
  own_glass: ["Anything in your glass counts."]
  going_easy: ["Going easy: sips for shots, and shorter counts."]
  go_easy_tip: ['By the way, "go easy" makes every drink smaller.']
  limits:
    - >-
      I count a shot, a glass, {sips_a_drink} sips or {seconds_a_drink} seconds as one drink.
      Past {drinks_an_hour} in an hour or {drinks_a_night} in a night, I serve water.
      That's a backstop, not a safe amount.
  who: ["Who?"]
  okay: ["Okay."]

  # Manners
  repeat: ["{last}"]
  reminder: ["No rush.", "Whenever you're ready.", "Still here."]
  paused: ['Paused. Say "we''re back".']
  resumed: ["Welcome back."]
  language: ["English it is."]
  louder: ["Louder."]
  quieter: ["Quieter."]
  slower: ["Slower."]
  faster: ["Faster."]
  no_further: ["That's as far as I go."]

  # Said by the host itself when something breaks
  testing: ["Testing: one, two, three."]
  device_back: ["I can hear again."]
  not_saving: ["I can't save the game, but we can play on."]
