"ready": |
  ready
  I'm ready
  we're ready
  both ready
  we're both ready
  ready now
  ready to go
  ready to roll
  ready to rumble
  ready when you are
  ready as I'll ever be
  born ready
  yep ready
  fucking ready
  all set
  we're set
  I'm all set up
  set up's done
  done
  done setting up
  piles are done
  piles are laid out
  cards are down
  all laid out
  shots are poured
  good to go
  we're good
  all good here
  locked and loaded
  in position
  let's go
  let's do this
  let's have it
  bring it on
  game on
  count us in
  count us down
  give us the countdown
  start us off
  go ahead and count
  say the word
  sorted
  right we're sorted
  we are prepared
  we can begin
  ready ready start
  {player} is ready too
  she's ready and so am I
"stuck": |
  stuck
  I'm stuck
  we're stuck
  both stuck
  we're both stuck
  stuck again
  totally stuck
  fucking stuck
  we got stuck
  {player} is stuck too
  I can't go
  can't go
  I can't play
  we can't play anything
  neither of us can go
  nobody can move
  no one can play
  can't move
  can't do anything
  I can't put anything down
  no moves
  no more moves
  out of moves
  no move is there
  nothing to play
  I've got nothing
  nothing fits
  nothing goes
  none of mine work
  no cards to put
  blocked
  we're blocked
  jammed
  we're jammed up
  deadlock
  stalemate
  gridlock
  dead end
  we're at a standstill
  we're snookered
  I'm stumped
  we need a flip
  need new cards in the middle
  flip again
  spit again
  give us another spit
  count us in again we can't go
  is not possible to play
"out": |
  I'm out
  out
  I am out
  out out out
  I'm out baby
  I'm fucking out
  ha I'm out
  and I'm out
  all out
  out of cards
  I'm out of cards
  I ran out
  no cards left
  I've got no cards left
  no more cards
  none left
  all gone
  my cards are gone
  they're all gone
  finished
  I'm finished
  I've finished
  I finished first
  finished my piles
  my cards are over
  cards finished
  I'm done
  done I win
  done all of them
  empty
  I'm empty
  my piles are empty
  cleared
  cleared them all
  I'm clear
  last card
  that's my last card
  last one down
  played them all
  I've played everything
  got rid of them all
  that's all of mine
  {player} is out
  {player}'s finished
  {player} has no cards left
  she's out
  he went out
  I have no more
"tie": |
  tie
  it's a tie
  that was a tie
  tied
  we tied
  a draw
  it was a draw
  call it a draw
  call it even
  dead heat
  dead even
  dead level
  even
  same time
  at the same time
  exactly the same time
  we hit it together
  we slammed together
  both together
  both at once
  both of us
  both
  we both did
  we both got there
  simultaneous
  it was simultaneous
  neck and neck
  photo finish
  too close to call
  too close
  can't tell
  couldn't tell who
  no idea who was first
  impossible to say
  hard to say honestly
  neither
  neither of us was first
  nobody was first
  no winner
  nothing in it
  equal
  we were equal
  same same
  we can't agree
  bloody tie again
"rank": |
  play the {rank}
  I play {rank}
  I'll play my {rank}
  put the {rank} down
  put down a {rank}
  {rank} on the {rank}
  {rank} goes on
  lay the {rank}
  drop the {rank}
  throw the {rank}
  slap the {rank} on
  then {rank}
  and a {rank}
  then the {rank}
  next {rank}
  now {rank}
  my {rank}
  use the {rank}
  {rank} next
  {rank} on top
  up to {rank}
  down to {rank}
  back to {rank}
  quick {rank}
  stick the {rank} on it
"pick_player": |
  {player} slammed first
  {player} hit it first
  {player} slapped it first
  {player}'s hand was first
  {player}'s hand is underneath
  {player}'s glass landed first
  {player} was faster
  {player} beat me
  {player} beat me to it
  {player} got it
  {player} won the slam
  {player} by a split second
  {player} edged it
  fine it was {player}
  {player} has fewer cards
  {player} has the least
  {player} is down to fifteen
  {player} gets the small pile
"how_to_play": |
  how do we lay the piles out
  how many cards in each pile
  can I use both hands
  can a king go on an ace
  which pile do I slam
  what happens when we're both stuck
  what's my buzzer word for
"set_rule wrap=yes": |
  wrap around on
  turn wrapping on
  let it wrap
  kings and aces connect
  king and ace are neighbours
  allow ace on king
  you can put a king on an ace
  play round the corner
  the ranks loop round
  ace goes both ways
  set wrap to yes
  we play with wraparound
  king ace two is allowed
"set_rule wrap=no": |
  wrap around off
  turn wrapping off
  no wrapping
  kings and aces don't connect
  king and ace aren't neighbours
  no ace on king
  you can't put a king on an ace
  no going round the corner
  the ranks don't loop
  it stops at the king
  set wrap to no
  we play without wraparound
  king is a dead end
"set_rule rounds=all": |
  play all the rounds
  no round limit
  unlimited rounds
  play to the end
  play until someone wins
  keep going till it's finished
  set rounds to all
  take the round limit off
  as many rounds as it takes
  don't stop early
  play it out properly
  to the death no cap on rounds
"set_rule rounds=other": |
  {number} rounds
  play {number} rounds
  just {number} rounds
  only {number} rounds please
  let's do {number} rounds
  make it {number} rounds
  stop after {number} rounds
  end it after {number} rounds
  limit it to {number} rounds
  {number} rounds max
  set rounds to {number}
  cap the game at {number} rounds
  a {number} round game
  {number} rounds and fewest cards wins
  we can only manage {number} rounds
"how_to_play slam": |
  (which pile do I|when do we|how does the) slam [work]
  what happens when (someone|I)('s out| run out)
"banter": |
  I'm not ready
  not ready yet
  we're not ready
  are you ready {player}
  you ready to lose
  I wasn't ready for that
  get ready to cry
  is the food ready
  she takes ages to get ready
  I'm ready for bed
  I'm not ready for monday
  ready salted is the best flavour
  I'm still setting up
  I'm still shuffling
  how many have you got there
  is that pile right
  I'm not stuck
  are you stuck
  you're not stuck look
  I'm nearly stuck
  I thought I was stuck
  I was stuck for ages last round
  we got stuck in traffic
  that song's stuck in my head
  the cards are stuck together
  the cork's stuck
  he's so stuck up
  get stuck in
  something's stuck in my teeth
  I can't go on saturday
  I can't play piano
  I can't feel my hand
  I'm not out yet
  I'm nearly out
  almost out
  are you out already
  I was almost out
  I'm out of breath
  I'm out of beer
  I'm out of practice
  I'm out on friday night
  we're going out later
  watch out
  get out of the way
  he came out last year
  time's running out on my lease
  check this out
  it'll work out
  the power went out
  have you finished your drink
  I finished that series
  I finish work at {rank}
  I'm done with dating
  nice tie
  tie your hair back
  tie your laces
  the game on sunday was a tie
  they're tying the knot
  we always talk at the same time
  that was never a tie
  don't spit on me
  he spat his drink out
  spit or swallow the wine
  it's spitting outside
  you're the spitting image of your dad
  don't slam the door
  you nearly broke the table
  ow my fingers
  that was my hand
  you scratched me
  one hand only you cheat
  {player} is using both hands
  no peeking {player}
  {player} is so fast
  {player} is too slow for this
  my reflexes are gone
  you knocked my shot over
  move your hand
  come on come on come on
  shit shit shit
  I need a {rank}
  where's my {rank}
  if only I had a {rank}
  you blocked my {rank}
  I was about to play that {rank}
  that's not a {rank}
  you can't put a {rank} there
  I missed the {rank}
  I had a {rank} the whole time
  not the {rank}
  I've got nothing but {rank} tonight
  tiger woods is back
  is this mango flavour
  I love mango juice
  eye of the tiger baby
  it's your round at the bar
  he went {number} rounds with a boxer
  wrap up warm
  I'd kill for a chicken wrap
  there's a pile of laundry upstairs
  this is so stressful
