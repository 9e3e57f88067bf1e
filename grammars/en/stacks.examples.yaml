"rank": |
  is it a {rank}
  is it the {rank}
  is it {rank} by any chance
  could it be a {rank}
  would it be a {rank}
  might be a {rank}
  maybe a {rank}
  have you got a {rank}
  are you holding a {rank}
  you've got a {rank} haven't you
  I guess {rank}
  my guess is {rank}
  I'm guessing a {rank}
  I'll guess {rank}
  first guess {rank}
  second guess {rank}
  last guess is {rank}
  I'll say {rank}
  I say {rank}
  I'm gonna say {rank}
  I'll go {rank}
  I'm going with {rank}
  I'll go for the {rank}
  I'll try {rank}
  let's try a {rank}
  let's go {rank}
  try {rank}
  how about a {rank}
  what about {rank}
  I reckon it's a {rank}
  I think {rank}
  I bet it's a {rank}
  my money's on {rank}
  I'm feeling a {rank}
  something tells me {rank}
  my gut says {rank}
  smells like a {rank}
  gotta be a {rank}
  has to be the {rank}
  must be {rank} then
  then it's a {rank}
  in that case {rank}
  {rank} then
  {rank} final answer
  lock in {rank}
  give me a {rank}
  put me down for {rank}
  I pick {rank}
  I choose the {rank}
  fuck it {rank}
  wild guess {rank}
  stab in the dark {rank}
  straight down the middle {rank}
  split the difference {rank}
  no clue {rank}
  {rank} is it
  it is {rank} no
  {rank} perhaps
  I'll have a punt on {rank}
  it was actually a {rank}
  I had a {rank}
  I was holding the {rank}
  the answer was {rank}
  it was a {rank} all along
  unlucky it was a {rank}
"take_chance": |
  take the chance
  I'll take the chance
  I'm taking the chance
  I'll take a chance
  taking it
  I'll take it
  chance
  chance please
  chance it
  I'll chance it
  I'll chance my arm
  give me the chance
  I want the chance
  yes the chance
  of course I'll take it
  yes
  yeah
  yep
  sure
  hell yeah
  yeah go on
  go on then
  ah go on so
  why not
  why the hell not
  absolutely
  you bet
  go for it
  I'll go for it
  I'm going for it
  let's go for it
  let's do it
  do it
  let's go
  bring it on
  bring it
  I'm in
  I'm game
  I'm up for it
  all in
  I'm going all in
  risk it
  I'll risk it
  let's risk it
  risk it for a biscuit
  I'll take the risk
  worth the risk
  I accept the risk
  I'll gamble
  let's gamble
  I'm a gambling man
  gamble
  roll the dice
  let's roll the dice
  I'll try my luck
  I'll push my luck
  I'm feeling lucky
  let it ride
  send it
  full send
  yolo
  you only live once
  fuck it let's go
  screw it one more
  sod it I'll have a go
  go big or go home
  no guts no glory
  fortune favours the brave
  in for a penny
  nothing to lose
  who dares wins
  mama didn't raise a quitter
  I'm no chicken
  I'm not backing down
  triple it
  triple or nothing
  double or nothing
  triple stakes please
  I'll take the triple
  triple me
  raise the stakes
  one more guess
  give me one more guess
  I want another guess
  let me guess again
  I'll guess again
  third guess please
  another try
  one more try
  one more shot at it
  I'll have another crack
  I'll give it a burl
  I'll have a punt
  I'll give it a whirl
  give me the hint
  I'll play on
  keep going I'll guess
  I will take one chance
  I try again
  yes I want to try
  I'm not drinking yet one more
  {player} takes the chance
  she's going for it
  he'll risk it
  challenge accepted
"decline_chance": |
  no chance
  no
  nah
  nope
  no thanks
  no way
  hell no
  fuck no
  yeah nah
  not a chance
  not this time
  not today
  nah I'm good
  I'm alright thanks
  I'll drink
  I'll just drink
  I'd rather drink
  just let me drink
  I'll drink now
  I'll take the drink
  I'll take the seconds
  give me the seconds
  I'll drink the difference
  just tell me how long I drink
  how many seconds just give it to me
  I'll take the hit
  I'll take the loss
  I'll take the l
  I'll take my punishment
  I'll take my medicine
  I'll pay up
  I'll cop it
  I'll just neck it
  I'll sip thanks
  drink it is
  beer me instead
  I won't take the chance
  I'm not taking the chance
  not taking it
  don't want the chance
  keep your chance
  no chance for me
  skip the chance
  pass on the chance
  I decline
  decline the chance
  I'll leave it
  leave it there
  I'll stop there
  I'll stop here
  I'm stopping
  I'll stick
  stick
  I'll stay
  I stand
  I fold
  folding
  I give up
  I give in
  I surrender
  I concede
  white flag
  I'm tapping out
  I'm backing out
  I'll bail
  I'm chickening out
  call me a chicken
  I'm bottling it
  too scared
  too risky
  way too risky for me
  not worth it
  not worth the risk
  I'm not risking it
  I won't risk it
  no risk
  I don't want to take risk
  I'm not gambling
  no gamble
  I'm not a betting man
  I'm not pushing my luck
  not feeling lucky
  play it safe
  I'll play safe
  safe option please
  better safe than sorry
  I'll cut my losses
  I'll cash out
  quit while I'm behind
  no triple
  not at triple
  triple's too much
  too rich for my blood
  sod that I'll drink
  no more guesses
  I'm done guessing
  I don't want another guess
  just show me the card
  just reveal it
  I prefer to drink
  better I drink
  I will drink only
  {player} will just drink
  he's not taking it
  she'd rather drink
"higher": |
  it's higher
  go higher
  nope higher
  wrong it's higher
  higher than that mate
  too low
  you're too low
  way too low
  that's too small
  you're under
  you need to go up
  try higher
  guess higher
  think bigger
  keep going up
  up a bit
  my card's higher
  mine is bigger
  it's above that
  it's more than that
  close but higher
  not quite go up
  you undershot
  tell him higher
  the hint is higher
"lower": |
  it's lower
  go lower
  nope lower
  wrong it's lower
  lower than that mate
  too high
  you're too high
  way too high
  that's too big
  you're over
  you need to come down
  try lower
  guess lower
  think smaller
  keep going down
  down a bit
  my card's lower
  mine is smaller
  it's below that
  it's less than that
  close but lower
  not quite go down
  you overshot
  tell her lower
  the hint is lower
"got_it": |
  got it
  you got it
  she got it
  he's got it
  they got it
  {player} got it
  got it in one
  that's it
  that's the one
  that's the card
  that's my card
  correct
  that's right
  right on
  yes
  yep that's it
  yeah damn it
  spot on
  bang on
  dead on
  bingo
  bullseye
  jackpot
  nailed it
  {player} nailed it
  exactly
  exactly right
  on the money
  on the nose
  hit
  it's a hit
  direct hit
  you guessed it
  guessed right
  good guess that's it
  you got me
  ding ding ding
  we have a winner
  fuck you got it
  how did you know that's right
  lucky bastard that's it
  unfortunately yes
  it is yeah
  perfect answer
  you found it
  absolutely correct yaar
"missed": |
  missed
  miss
  that's a miss
  you missed
  missed it
  missed again
  {player} missed
  she missed it
  no
  nope
  nah
  wrong
  wrong again
  still wrong
  wrong card
  wrong guess
  dead wrong
  incorrect
  not it
  that's not it
  that ain't it
  not that one
  not my card
  not quite
  not even close
  nowhere near
  way off
  miles off
  off by one
  close but no
  close but no cigar
  so close but nope
  no luck
  bad luck
  unlucky mate
  no dice
  afraid not
  sorry no
  swing and a miss
  didn't get it
  he didn't get it
  {player} got it wrong
  nice try but no
  fail
  is not this one
  better luck next time
"pick_player": |
  {player} was weakest by far
  the weakest link is {player}
  {player} played worst
  {player} was rubbish so {player}
  I'd nominate {player} instead
  {player} got the most hands
  most of us voted {player}
  {player} should finish the beers
  {player} wins the vote
"how_to_play": |
  what does taking the chance mean
  what happens if I take the chance
  how many guesses do I get
  when does the deck pass
  how does the triple work
  how long does the dealer drink
  what's a {rank} worth in this
"set_rule ace=low": |
  ace counts as one
  aces are worth one
  ace is one
  make the ace a one
  aces low
  play it with aces low
  ace is the lowest guess
  put the ace under the two
  change ace to low
  aces at the bottom
  ace should be one not fourteen
  we count ace as smallest
"set_rule ace=high": |
  ace counts as fourteen
  aces are worth fourteen
  ace is fourteen
  make the ace fourteen
  aces high
  play it with aces high
  ace is the highest guess
  put the ace over the king
  change ace to high
  aces at the top
  ace should be fourteen not one
  we count ace as biggest
"set_rule guesser=rotate": |
  rotate the guesser
  guessing goes round the table
  everyone takes turns guessing
  take it in turns to guess
  new guesser every card
  pass the guess around
  the guess should move round
  switch guessers each time
  let everybody have a guess in turn
  set guesser to rotate
  go round the circle for guesses
  don't keep the same guesser
"set_rule guesser=left": |
  the player on the left always guesses
  guesser stays on the dealer's left
  only the person left of the dealer guesses
  keep the same guesser
  don't rotate the guesser
  same person guesses every card
  dealer's left does all the guessing
  set guesser to left
  fix the guesser on the left
  one guesser per dealer
  left hand neighbour guesses always
  stop passing the guess around
"set_rule streak=any": |
  any hit counts for the streak
  any guess counts towards passing the deck
  all hits count
  second and third guesses count too
  count every correct guess in the streak
  set streak to any
  three hits on any guess passes the deck
  doesn't matter which guess it still counts
  the streak shouldn't need first guesses
  let late hits count
  any right answer keeps the run going
  pass the deck on any three in a row
"set_rule streak=first": |
  only first guesses count for the streak
  first guess hits only
  the deck only passes on first guesses
  you have to get it first time to count
  second guesses don't count towards the streak
  set streak to first
  three first time hits to pass the deck
  streak needs a hit in one
  only count it if it's first try
  late hits shouldn't count
  first attempt only for the run
  make the streak first guess only
"how_to_play chance": |
  what (is|does) (the chance|taking the chance) [mean]
  what happens if I (take the chance|risk it|go for the third guess)
"how_to_play streak": |
  when does the (deck pass|dealer change)
  how do I (get rid of|pass) the deck
"banter": |
  I was going to say {rank}
  I should have said {rank}
  I nearly guessed {rank}
  I knew it was the {rank}
  why didn't I say {rank}
  why would you guess {rank}
  you always guess {rank}
  everyone starts with {rank}
  {player} always says {rank}
  who guesses {rank} first
  it's never a {rank}
  it's always the bloody {rank}
  it can't be a {rank}
  it's not {rank}
  not {rank}
  definitely not a {rank}
  don't say {rank}
  don't guess {rank} they're gone
  we've had all the {rank}
  last one was a {rank} wasn't it
  you said {rank} last time
  {rank} was a stupid guess
  {rank} is my lucky number
  my birthday's on the {rank}
  I was off by {rank}
  that's {rank} seconds of pain
  {rank} times {rank} is a lot
  if it was a {rank} I'd have won
  should I say {rank} or {rank}
  what would you guess {player}
  I should have taken the chance
  shouldn't have taken the chance
  why did I risk it
  you always take the chance
  {player} never takes the chance
  would you take it {player}
  should I risk it guys
  is it worth the risk do you think
  last time I gambled I drank for ages
  don't be a chicken {player}
  {player} is such a coward
  no chance he's getting a second date
  fat chance of that
  any chance of a sandwich
  there's a chance of rain tomorrow
  give the guy a chance
  I never got the chance to see them live
  we met by chance
  she gave him a second chance
  my uncle has a gambling problem
  we played risk till dawn
  I'll have a triple vodka
  I'll drink to that
  I'll drink anything with lime
  I got it on sale
  I got it from my mum
  I don't get it what's funny
  have you got it in blue
  I missed my train
  I missed you guys
  I miss my dog
  you missed a great night
  sorry I missed your call
  what's wrong with you
  wrong glass that's mine
  you're right about the landlord
  that song's a hit
  guess who I saw today
  guess what happened
  I guess we'll see
  your guess is as good as mine
  he's got stacks of money
  stack the plates
  stop peeking
  I can see it in your glasses
  look at that poker face
  {player} is a terrible liar
  the dealer's smiling
  the dealer's getting wrecked
  I've been dealer forever
  I'm never getting rid of this deck
  give me a clue {player}
  let me read your mind
  I'm psychic
  how did you do that
  I'm thinking I'm thinking
  hmm what could it be
  I can't do maths drunk
  that's the longest fifteen seconds ever
  keep drinking {player}
  you call that a chug
  it counts so slowly
  I'm so bloated
  my beer's gone warm
  it said higher you muppet
  you forgot the hint didn't you
  my first guess should've been lower
  my voice went higher
  I'm the weakest link in my family
  hands up who wants chips
