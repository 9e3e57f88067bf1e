"yes": |
  yes
  yeah
  yep
  yup
  aye
  yeah go on then
  sure thing
  absolutely
  hell yes
  fuck yeah
  damn right
  you bet
  of course
  obviously
  that's right
  that's correct
  spot on
  exactly
  yes please
  sounds good
  fine by me
  works for me
  I suppose so
  yeah why not
  uh huh
  mm hmm
  affirmative
  for sure
  totally
  definitely
  a hundred percent
  too right mate
  nah yeah
  yes yes correct
  haan yes
  it is yeah
  we are yeah
  go ahead
  please do
  do it
  I'm sure
  positive
  okay
  alright then
  that's grand
  indeed
  you heard right
  that's what I said
  we all agree
  I reckon so
  no objections
  if you must
  bloody oath
  yes sir
  confirmed
  I'm cool with that
  (yes|yeah|yep), (obviously|for goodness sake|you heard me|that's what I said|please do|I did|we do|come on|you idiot|do it)
  (oh|ugh|um|god|well), (yes|yeah)
  I (said|already said) yes
  (that's|it's) a yes
  (correct|right), (yes|that one)
"no": |
  no
  nope
  nah
  naw
  no way
  hell no
  fuck no
  god no
  absolutely not
  definitely not
  certainly not
  of course not
  no thanks
  no thank you
  not really
  not at all
  I don't think so
  that's wrong
  that's not right
  incorrect
  negative
  yeah nah
  nuh uh
  not a hope
  not on your life
  over my dead body
  I'd rather not
  we'd rather you didn't
  please don't
  don't do that
  not tonight
  not this time
  not yet
  no no no
  no it isn't
  no we're not
  it wasn't
  afraid not
  doubt it
  no yaar
  is not correct
  not happening
  in your dreams
  no bloody way
  that's a no from me
  big no
  let's not
  better not
  I disagree
  no mate
  not even close
  are you mad no
  I wouldn't say so
  no need
  (no|nope|nah), (obviously|for goodness sake|you misheard|I didn't|don't|we don't|come on|you idiot|leave it)
  (oh|ugh|um|god|well), (no|nope)
  I (said|already said) no
  (that's|it's) a no
"cancel": |
  never mind
  forget it
  cancel
  cancel that
  forget I said anything
  forget I asked
  doesn't matter
  it doesn't matter now
  don't worry about it
  don't bother
  leave it
  just leave it mate
  drop it
  oh just drop the question
  ignore that
  ignore me
  ignore him he's messing
  disregard
  abort
  abort mission
  false alarm
  I was only joking
  just kidding
  I wasn't talking to you
  we weren't asking you
  nobody asked you
  that wasn't meant for you
  didn't mean to call you
  nothing never mind
  it's nothing
  no matter
  skip the question
  stop asking
  quit asking us that
  I've changed my mind
  on second thought don't
  as you were
  leave things as they are
  ah sure forget about it
  let it be
  leave it yaar
  is not important
  said it by accident
  my bad forget that
  we don't want anything
  scrap the question
  sod it never mind
  get me out of this menu
  I withdraw the request
  pretend you didn't hear that
"pick_player": |
  {player}
  I pick {player}
  I choose {player}
  it's {player}
  it was {player}
  that was {player}
  that would be {player}
  gotta be {player}
  has to be {player}
  it's got to be {player} hasn't it
  definitely {player}
  obviously {player}
  {player} obviously
  {player} for sure
  {player} no question
  {player} hands down
  {player} by a mile
  {player} by a hair
  probably {player}
  I reckon {player}
  I'd say {player}
  let's say {player}
  I'm going with {player}
  I'll go for {player}
  I'll have {player}
  I'll take {player}
  make it {player}
  give it to {player}
  give them all to {player}
  stick it on {player}
  put it on {player}
  send it to {player}
  that goes to {player}
  this one's for {player}
  I nominate {player}
  I vote {player}
  my vote goes to {player}
  we all say {player}
  everyone's pointing at {player}
  {player} got more votes
  more hands for {player}
  I select {player}
  I am choosing {player} only
  my choice is {player}
  I want {player}
  I want {player} to do it
  can I pick {player}
  how about {player}
  sorry {player} it's you
  you {player}
  {player} I choose you
  {player} you're it
  unlucky {player}
  sorry {player} love you
  payback time {player}
  revenge on {player}
  {player} deserves it
  {player} has it coming
  screw it {player}
  fucking {player} of course
  {player} again
  {player} as usual
  who else but {player}
  poor old {player}
  our {player}
  my man {player}
  the lovely {player}
  my victim is {player}
  I'm picking on {player}
  let's get {player}
  {player} pays
  {player} can pay for it
  make {player} pay
  {player} can have it
  {player} takes the hit
  {player} lost
  {player} lost that one
  the loser is {player}
  {player} messed up
  {player} fucked it
  {player} blew it
  {player} was last
  {player} was the slowest
  {player} was first
  {player} got there first
  {player} was quicker
  {player} won it
  {player} just about
  {player} was the weakest
  weakest was {player}
  {player} was the worst
  pretty sure it was {player}
  looked like {player} to me
  I think {player} did
  {player} did
  {player} please
  go with {player}
  it'll be {player} so
  eeny meeny miny {player}
  hate to do it but {player}
  no offence but {player}
  put {player} down for it
  tag {player}
  {player}, (obviously|by a mile|no contest|who else|sorry mate|you had it coming|for being smug|he was asleep|she was way off|as usual|too slow)
  (well|um|oh|ha), {player}, (of course|I guess|clearly)
"name": |
  {name}
  I'm {name}
  I am {name}
  my name is {name}
  my name's {name}
  name's {name}
  the name is {name}
  it's {name}
  this is {name}
  {name} here
  {name} speaking
  call me {name}
  just call me {name}
  you can call me {name}
  they call me {name}
  everyone calls me {name}
  my friends call me {name}
  I go by {name}
  I'm called {name}
  I'm known as {name}
  myself {name}
  my good name is {name}
  me I am {name}
  I call myself {name}
  hi I'm {name}
  hello there it's {name}
  g'day I'm {name}
  yo it's your boy {name}
  it's your girl {name}
  hiya {name} here
  and I'm {name}
  and me {name}
  then there's {name}
  next is {name}
  next up {name}
  also {name}
  we've got {name}
  over here is {name}
  this one's {name}
  she's {name}
  he's called {name}
  her name is {name}
  his name's {name}
  put me down as {name}
  write down {name}
  {name} is my name
  {name} that's me
  {name} reporting for duty
  {name} in the house
  {name} nice to meet you
  just {name} is fine
  {name} for short
  last one is {name}
  I'll be {name} tonight
  first up is {name}
"head_count": |
  {number} players
  {number} of us
  there are {number} of us
  there's {number} of us tonight
  we're {number}
  we are {number} people
  we are {number} persons
  we are {number} members
  total {number}
  {number} in total
  {number} altogether
  {number} all up
  just the {number} of us
  only {number} playing
  it's {number} people
  we've got {number}
  we have {number} players here
  table for {number}
  party of {number}
  a group of {number}
  set it up for {number}
  deal for {number}
  make it {number} players
  {number} including me
  {number} counting me
  I count {number}
  head count is {number}
  {number} heads
  {number} bodies round the table
  about {number} of us I think
  looks like {number} people
  skip the names there's {number} of us
  no names just {number} players
  forget names we're {number}
  can't be arsed with names {number} people
  just number us we're {number}
  give us {number} nicknames
  {number} seats please
  we need {number} spots
  {number} drunk idiots
  {number} lads
  {number} girls playing
  us {number}
  the {number} of us are playing
  {number} player game
  number of players is {number}
  there'll be {number}
  {number} folks
  should be {number} of us
"seating_done": |
  that's everyone
  that's everybody
  that's all of us
  that's it
  that's all
  that's us
  that's the lot
  that's your lot
  that's the whole gang
  that's the crew
  the gang's all here
  we're all here
  everyone's in
  everybody is added
  you've got everyone
  you have all the names
  you got us all
  nobody else
  no one else is playing
  no more
  no more players
  no more names
  no more people
  there isn't anyone else
  there's nobody left
  just us
  only us
  it's just us tonight
  this much only
  that is all the persons
  we are complete
  full house that's all
  table's full
  all present
  all present and correct
  all accounted for
  done with names
  we've finished the names
  names are done
  enough names let's play
  stop asking for names
  that was the last one
  I'm the last
  she was the last person
  end of the list
  that's the team
  and that's the squad
  we're all set
  we're good to start
  that'll do us
  that's all folks
  I think that's everyone yeah
  that about covers it
  everyone's said their name
"undo": |
  undo
  undo that
  undo the last move
  can you undo that please
  hit undo
  control z
  go back
  go back one
  go back a turn
  go back a step
  back up
  back it up a sec
  step back
  take that back
  take it back
  I take that back
  can I take my move back
  takesies backsies
  rewind
  rewind that last bit
  roll it back
  roll back one move
  reverse that
  revert
  scratch that
  scrap that last one
  strike that
  erase that
  delete the last move
  wipe that go
  cancel the last move
  cancel my last call
  void that turn
  that doesn't count
  that one shouldn't count
  don't count that
  that's not what I said
  I never said that
  I didn't say that
  nobody said that
  I didn't say anything
  I didn't even call yet
  I hadn't gone yet
  we hadn't decided
  you misheard
  you misheard me mate
  you heard wrong
  you heard it wrongly
  you got it wrong
  you got that wrong you muppet
  you got the wrong card
  wrong person
  you picked the wrong guy
  you made a mistake
  that was a mistake
  you messed up
  you fucked that up
  you've cocked it up
  you stuffed that up
  you misunderstood me
  you understood bad
  that wasn't my call
  that wasn't my answer
  that wasn't a guess
  that wasn't a move we were just chatting
  that was the telly not me
  someone else shouted that
  {player} didn't say that
  {player} never called it
  it wasn't even my turn take it back
  put the card back
  put it back how it was
  return to the previous card
  previous turn please
  kindly revert the last step
  can I get a do over
  mulligan
  let me redo that go
  give me my turn back
  fix that you got it backwards
  oops didn't mean that move
  are you deaf I never said it
  I told you the wrong card
  (no no|hey|oi), (that's not what I said|I never said that|nobody said that|you heard wrong)
  (put|take) (that|the last) (card|move|turn) back
"repeat": |
  repeat
  repeat that
  can you repeat please
  please repeat once
  come again
  say again
  say that again
  say it one more time
  once more please I missed it
  what
  huh
  eh
  you what
  sorry what
  pardon
  beg your pardon
  excuse me what was that
  what was that
  what did you say
  what did it say
  what'd he just say
  what the fuck did you just say
  I didn't hear
  I didn't catch that
  didn't get that
  we missed that
  couldn't hear you over the music
  I wasn't listening
  sorry we were talking what
  I zoned out what happened
  run that by me again
  tell me again
  tell again
  what was the card
  what's the card again
  which card was it
  what card are we on
  what are we on
  what am I on
  what was the last card
  remind me of the card
  what's showing
  what did I get
  what did I draw
  what came up
  was that a {rank}
  did you say {rank}
  did you say {player}
  what was the question
  what did you ask
  higher or lower than what
  what was the dare again
  read it out again
  what was the hint
  I did not understand say again
  what was that last bit
"whose_turn": |
  whose turn
  whose turn is it
  whose go is it
  whose go
  who's up
  who's next
  who's up now
  who goes now
  who goes next
  who is it now
  who's it on
  who are we on
  who are we waiting for
  who are you waiting on
  who's holding us up
  is it me
  is it my turn
  is it my go
  am I up
  am I next
  me now
  is it on me
  is it back to me already
  is it {player}
  is it {player}'s turn
  is {player} up
  is it me or {player}
  does {player} go now
  whose bloody go is it
  who the fuck is up
  whose chance is it
  whose chance now
  is it my chance
  who has the turn
  to who is the turn
  who must play now
  who plays next
  who's supposed to go
  who's meant to be going
  who should be calling
  whose call is it
  whose move
  whose draw is it
  who's guessing
  who's after me
  who comes after {player}
  when's my turn
  I've lost track of whose go it is
  remind us who's up
  where were we who's going
  tell me whose turn
  which of us is up
  have I gone yet
"score": |
  score
  what's the score
  scores please
  give us the scores
  score check
  score update
  read out the scoreboard
  show the leaderboard
  what are the standings
  current standings
  scores on the doors
  who's winning
  who's losing
  who's ahead
  who's in front
  who's in the lead
  who is leading
  who's on top
  who's last
  who's bottom
  who's coming second
  who's doing best
  who's doing the worst
  am I winning
  am I losing
  am I still ahead
  is {player} winning
  is {player} beating me
  how am I doing
  how are we doing
  how's {player} doing on points
  how's everyone getting on
  where do we stand
  where am I in the rankings
  what place am I in
  how many points have I got
  what are the points
  tell the points
  what's my score
  what's {player}'s score
  how far behind am I
  is it close
  are we tied
  is it level
  what's the state of play
  how goes the game
  who has more points
  who the hell is winning this
  how many wins do I have
  who's won the most games
  what is the result so far
  run through the totals
  who('s| is) (first|last|ahead|behind|leading|top|bottom) (so far|overall|on points|at the moment)
"whats_left": |
  what's left
  what's left in the deck
  what cards are left
  which cards remain
  how many cards left
  how many cards to go
  how many more cards
  how many are in the pack
  how much deck is left
  how big is the pile now
  cards remaining
  remaining cards please
  card count
  deck check
  what's gone
  what's gone already
  which ones are gone
  what's been played
  what's come out so far
  what have we seen
  which cards have we had
  what's still in there
  what's still in play
  what hasn't come up
  what's yet to come
  which ranks are out
  which numbers are finished
  what's used up
  what's dead
  are there any {rank} left
  is there still a {rank} in there
  any {rank} left
  how many {rank} are left
  have all the {rank} gone
  has the last {rank} been drawn
  can it still be a {rank}
  are we near the end of the deck
  is the deck nearly done
  are we almost out of cards
  how far through the pack are we
  are we halfway through the cards
  how many cards are pending
  balance cards how many
  how many cards stay
  what the hell is even left
  tell me what's still available
  count the deck for us
  how many draws left
  what could it still be
"how_long": |
  how long
  how long left
  how long is left
  how long to go
  how much longer
  how much time
  how much time have I got
  how much more time
  time left
  time remaining
  time check
  what's on the clock
  what's the timer at
  what does the timer say
  where's the clock at
  check the timer
  how's the time
  how are we doing for time
  how many seconds left
  how many more seconds
  how many minutes to go
  seconds remaining please
  is it nearly over
  is it almost time
  is time up
  is the time up yet
  is it over yet
  am I done yet
  am I nearly there
  are we nearly there yet
  can I stop yet
  when can I stop
  when does this end
  when's the timer up
  how long do I have to keep this up
  how long must I do this
  how long has it been
  has it been {duration} yet
  surely that's been {duration}
  is the clock still running
  is the timer even going
  how much time is pending
  how much time it remains
  how many time is left
  much longer
  long to go
  christ how much longer
  how bloody long is left
  tell me the time left
  what's the countdown on
  how long till the buzzer
  (how many|how much) (seconds|minutes|time) (left|to go|have I got|remaining)
  (is it|are we) (nearly|almost) (over|done|up)
  (how's|what's on|check) the (clock|timer)
"how_to_play": |
  how do you play
  how do we play this
  how does this work
  how does this game go
  what are the rules
  rules please
  explain the rules
  explain the game
  read us the rules
  go over the rules again
  remind me of the rules
  run us through it
  talk us through the game
  walk me through it
  give us the rundown
  give me the gist
  quick recap of the rules
  instructions
  teach us
  teach me this one
  I've never played this
  I don't know how to play
  I don't get this game
  I don't understand the rules
  no idea how this works
  {player} has never played can you explain
  explain it for the new guy
  explain like I'm drunk
  what's the point of the game
  what's the aim
  what's the objective
  how do you win
  how does it end
  what am I supposed to do on my turn
  what the fuck are the rules
  how to play
  how it is played
  kindly explain the game once
  how do you play {game}
  how does {game} work
  what is {game}
  what's {game} about
  what are the rules of {game}
  rules for {game}
  explain {game}
  teach us {game}
  tell me about {game}
  never heard of {game} what is it
  what do you do in {game}
  how do you win {game}
  remind me how {game} goes
  what's the deal with {game}
  what does a {rank} do
  what does {rank} mean
  what's a {rank} again
  what happens on a {rank}
  what happens if I get a {rank}
  what's the rule for {rank}
  what's special about the {rank}
  how much is a {rank} worth
  what does {rank} count as
  is {rank} high
  is {rank} high or low
  is ace high
  are aces low in this
  is {rank} higher than {rank}
  does a {rank} beat a {rank}
  is the {rank} wild
  do suits matter
  do jokers count
  what happens if it's the same card
  what if I guess wrong
  what if there's a tie
  what happens on a match
  what counts as a match
  when do I have to drink
  what's the penalty for a miss
  why do I have to drink for that
  am I allowed to do that
  is that in the rules
  which way round do we go
  what house rules are on
  (what|how) (happens|does it work) (if|when) (it's a tie|I get it wrong|the cards match|the deck runs out)
  (are|is) (aces|the ace) (high or low|high|low|worth one)
  (can|do) (I|we) (have to|get to) (drink|guess again|pick someone) (if|when) (it matches|I miss)
  I've never played (this|{game})
  (teach|walk) (me|us) (the game|through the rules)
"help": |
  help
  help me out here
  help please
  I need some help with this thing
  what can I say
  what can we say to you
  what do I say
  what do I say now
  what should I tell you
  what am I meant to say
  what are my options
  options
  what are the commands
  list the commands
  voice commands
  give me a list of things to say
  what words do you know
  what do you understand
  what can you do
  what else can you do
  what are you able to do
  what are your features
  what can I ask you
  what do you respond to
  how do I talk to you
  how do I use you
  how do you work
  how do we work this thing
  how do I control this
  how to operate this
  which words I must use
  what I can say
  what are you expecting
  what do you want from me
  what do you want me to say
  what answer are you after
  what's the magic word
  what are the keywords
  I'm lost
  I'm confused what now
  what now
  what do we do now
  menu
  show me the menu
  give us a hint what to say
  guide me please
  how do I make you do stuff
  how do I pause you
  how do I add someone
  how do I undo something
"who_plays": |
  who's playing
  who is playing right now
  who's in
  who's in the game
  who's in this round
  who's still in
  who's at the table
  who all are playing
  who all are there
  who have you got
  who have we got
  who do you have down
  who's on the list
  who's signed up
  who's taking part
  who are the players
  list the players
  name the players
  read out the names
  read the names back
  tell me everyone's names
  what names have you got
  what are our names
  what are our nicknames
  roll call
  do a roll call
  give us the lineup
  what's the roster
  player list
  what's the seating order
  what order are we in
  how many players are there
  how many of us are playing
  how many people have you got
  am I in
  am I playing
  am I on the list
  have you got me
  did you get my name
  is {player} in
  is {player} playing
  is {player} still in the game
  have you got {player} down
  did you add {player}
  did you get everybody
  who's sitting out
  which persons are in the game
  who the hell is actually playing
  what did you call me
  what's my name again
"list_games": |
  what games are there
  what games do you have
  what games have you got
  which games do you know
  what can we play
  what else can we play
  what else is there
  what else have you got
  list the games
  list all your games
  game list
  games
  name the games
  tell us the games
  read out the games
  run through the games again
  show me the games
  what are the choices
  what are the game options
  what's on offer
  what's available to play
  which games are available
  what all games are there
  which games you have
  what are the other games
  any other games
  got any other games
  do you know any more games
  have you got anything else to play
  is there another game
  are there different games
  is this the only game
  is that all the games
  how many games do you know
  what drinking games do you do
  what kind of games can you host
  what's in your repertoire
  what's the selection
  what can we choose from
  what were the games called
  remind me which games there are
  what's on the games menu
  which games work for {number} people
  what can {number} of us play
  do you have {game}
  do you know {game}
  do you do poker
  what other shit can we play
  what's there to play
  what (can|could|should) we play
  (what are|tell us|give us) the (choices|game options|games on offer)
"who_drinks": |
  who drinks
  who drinks now
  who has to drink
  who's drinking this one
  who's meant to drink
  who is supposed to drink
  who needs to drink
  who must drink
  who should be drinking
  who drinks for that
  so who drinks
  wait who's drinking
  who the fuck drinks
  who takes the shot
  who's taking the sip
  who owes a drink
  who's got to down it
  who has to chug
  who's skolling
  who's necking it
  whose drink is that
  whose shot is it
  whose sip
  who's that drink for
  who got the penalty
  who gets punished
  who copped that one
  who did you say drinks
  which of us drinks
  which one has to drink
  do I drink
  do I have to drink
  do I drink now
  am I drinking for that
  is that me drinking
  is that my shot
  should I be drinking
  must I drink
  I have to drink or what
  is it me who drinks
  does {player} drink
  does {player} have to drink
  is it me or {player} that drinks
  is that sip for {player}
  do we all drink
  is everyone drinking on that
  does anybody drink
  does anyone have to take a shot
  how many sips do I take
  how much do I have to drink
  tell us who drinks
"who_deals": |
  who deals
  who's dealing
  who's the dealer
  who is dealer now
  who's dealing this round
  who's dealing at the moment
  who's the current dealer
  who deals next
  who's the next dealer
  who's the new dealer
  whose deal
  whose deal is it
  whose turn to deal
  who's got the deck
  who has the cards
  who's holding the pack
  who's on the deck
  who gets the deck
  who should have the deck
  who's meant to be dealing
  who's supposed to deal
  who did the deck go to
  where's the deck now
  has the deck passed
  did the dealer change
  am I the dealer
  am I dealing
  am I still dealing
  is it my deal
  do I deal
  do I have the deck
  is it me dealing
  is {player} the dealer
  is {player} dealing
  is {player} still dealer
  is it {player}'s deal
  does {player} have the deck
  which of us is dealer
  which one is dealing
  remind me who's dealing
  tell me the dealer
  I forgot who the dealer is
  dealer is who
  who is distributing the cards
  who gives the cards
  who the hell is dealing
  whose card am I guessing
  who am I guessing against
"limits": |
  what are the limits
  what's the limit
  what's the drink limit
  is there a limit
  are there any limits
  do you have a cap
  what's the cap
  what's the max
  what's the maximum we can drink
  how many drinks are we allowed
  how many can I have
  how much are we allowed per hour
  what's the hourly limit
  what's the limit for the night
  how many drinks an hour
  tell us the limits
  explain the limits
  read out the drink limits
  remind me of the cap
  what are the limits set to
  what's my limit
  where's the cutoff
  when do you cut us off
  do you cut people off
  at what point do you stop serving
  how many before you cut me off
  how many till I get water
  when do you switch to water
  why am I getting water
  why are you giving me water
  why did you make it a sip
  how do you count drinks
  how are drinks counted
  what counts as a drink
  what's a standard drink
  how many sips make a drink
  how many seconds is a drink
  does a shot count as a whole drink
  how do you measure it
  how do you work out the tally
  how does the drink counting work
  what are the safety settings
  is there a ceiling on booze
  how much is too much for you
  what is the permitted quantity
  how much maximum one can drink
  will you stop us at some point
  what's the bloody limit then
  (how many|how much) (before|until) you (cut us off|stop serving|switch to water)
  (when|after how many) do you cut (people|us) off
"fit_to_drive": |
  (am I|is {player}|is he|is she) (ok|okay|alright|fine|fit|safe|good|sober enough|still good|too drunk) to drive [home|later|tonight]
  (can|could|should) (I|{player}|he|she) [still] drive [home|us home|after this|tonight]
  (do you think|you reckon|would you say) (I'm|{player} is|{player}'s) (ok|okay|fine|fit|safe|good) to drive
  (do you think|you reckon) (I|{player}) (can|could|should) [still] drive
  is it (ok|okay|safe|legal) (for me|for {player}) to drive [home]
  is it (ok|okay|alright) if (I drive|{player} drives) [home]
  (am I|is {player}) (over|under) the (legal|driving|drink driving) limit
  would (I|{player}) pass a (breathalyzer|breath test)
  (will I|will {player}) be (ok|okay|able|fine|fit) to drive [later|in an hour|in the morning]
  how long (until|before|till) (I|{player}) can drive
  when can (I|{player}) drive [again]
  (have I|has {player}) had too (much|many) to drive
  (can|should) (I|{player}) (take the car|get behind the wheel)
  (who's|who is|is anyone) (ok|okay|fit|safe|sober enough) to drive
  (I'm|{player}'s|{player} is) (ok|okay|fine|good) to drive, (right|yeah|aren't I|isn't he)
  tell me if (I|{player}) can drive
"tally": |
  how much have I had
  how many have I had
  how much have I drunk
  how many drinks have I had tonight
  how many drinks am I on
  how many drinks in am I
  how many deep am I
  what's my tally
  what's my drink count
  what's my total
  my tally please
  tally
  drink count
  give us the drink totals
  read out the tally
  what's on my tab
  what's the damage so far
  how many shots have I done
  how many sips have I taken
  how many units am I at
  how much did I drink
  how much I have drunk till now
  how many pegs have I had
  count my drinks
  I've lost count of my drinks
  am I near my limit
  how close am I to the cap
  have I had a lot
  how much has {player} had
  how many has {player} had
  how much has {player} drunk
  how much did {player} drink
  what's {player}'s tally
  what's {player} on drinks wise
  how many drinks is {player} on
  how many shots has {player} done
  how much has {player} put away
  how many has {player} knocked back
  how many has {player} sunk
  check {player}'s drinks
  tally for {player}
  drink count for {player}
  is {player} near the limit
  has {player} had a lot
  how much booze has gone into {player}
  how much have we all had
  how much has everyone drunk
  who's had the most to drink
  what have I had this hour
  how fucking much have I had
  tell me my consumption
"pause": |
  pause
  pause it
  pause the game
  pause please
  can you pause for a bit
  hit pause
  put it on pause
  put the game on hold
  hold on
  hold on a sec
  hold up
  hold it
  hold everything
  hold your horses
  hold the phone
  hang on
  hang on a minute
  hang about
  hang fire
  hang tight
  wait
  wait wait wait
  wait a moment
  wait for us
  wait up
  one sec
  just a second
  one moment please
  two ticks
  give us a sec
  gimme a mo
  bear with us
  time out
  can we get a timeout
  break
  break time
  let's take a break
  we need a break
  quick break
  can we have a breather
  let's take five
  half time
  intermission
  bathroom break
  toilet break
  pee break everyone
  loo break hold the game
  smoke break
  smoko
  snack break
  we're going for a smoke
  pizza's here hold on
  someone's at the door wait
  hang on I need to take this call
  wait we need refills
  hold on while we get more drinks
  wait till {player} gets back
  hold the game {player} is in the toilet
  freeze the game
  stop the game for a bit
  stop for a while
  suspend play
  we'll be right back
  be right back
  don't go on yet
  stand by
  chill for a sec
  give us {duration}
  give me {duration}
  we need {duration}
  pause for {duration}
  hold on {duration}
  wait {duration}
  {duration} break
  let's take {duration} off
  back in {duration}
  can we stop for {duration}
  take a break for {duration}
  let's pick it up in {duration}
  just {duration} yaar wait
  kindly wait for some time
  we make a little pause
  rest for {duration}
  (hold|wait|hang) (on|up), (I need the toilet|the pizza's here|my phone's ringing|we need more ice|someone's knocking)
  (freeze|pause|stop) the game (for a bit|a moment|a second)
  (bathroom|smoke|snack|water) break
"resume": |
  we're back
  we are back now
  I'm back let's play
  okay back
  back again
  everyone's back
  we're all back
  right we're here
  resume
  resume the game
  resume play
  unpause
  unpause it
  take it off pause
  continue
  let's continue
  please continue the game
  we can continue
  carry on
  carry on then
  keep going
  keep playing
  play on
  game on
  game back on
  back to the game
  back to it
  let's get back to it
  back in business
  back in action
  break's over
  break is finished
  done with the break
  enough of a break
  time in
  pick up where we left off
  pick it back up
  where were we
  right where were we
  let's crack on
  crack on
  on with the game
  on we go
  let's get on with it
  proceed
  go on now we're ready
  ready to go again
  ready when you are
  you can carry on now
  wake up we're playing
  unfreeze
  drinks are refilled let's go
  sorry about that go ahead
  shall we carry on
  start from where we stopped
  (right|okay|come on), (back to it|back to the game|where were we|let's get on with it|game on|let's get cracking again)
  (everyone's|we're all) (back|here|sat down) [now]
  break('s| is) (over|done|finished)
"set_timer": |
  set a timer for {duration}
  timer for {duration}
  timer {duration}
  {duration} timer
  start a {duration} timer
  can you set a timer {duration}
  put a timer on for {duration}
  stick a timer on for {duration}
  chuck on a {duration} timer
  put {duration} on the clock
  {duration} on the clock
  give me {duration} on the clock
  set the clock to {duration}
  run the clock for {duration}
  clock {duration}
  time {duration}
  time me for {duration}
  time us for {duration}
  time {player} for {duration}
  time this for {duration}
  can you time {duration}
  time him {duration}
  count {duration}
  count down {duration}
  count down from {duration}
  count out {duration} for us
  countdown of {duration}
  do a {duration} countdown
  I need a countdown {duration}
  start counting {duration}
  stopwatch {duration}
  set an alarm for {duration}
  alarm in {duration}
  buzz after {duration}
  beep in {duration}
  ring after {duration}
  tell us when {duration} is up
  let me know when it's been {duration}
  shout when {duration} have passed
  call time after {duration}
  keep time for {duration}
  keep a timer of {duration}
  make a chronometer for {duration}
  {duration} dare
  make it a {duration} dare
  the dare lasts {duration}
  time the dare for {duration}
  {player} has to do it for {duration} time it
  he's got {duration} start the clock
  make the timer {duration}
  we need a timer for {duration}
  measure {duration} please
"go": |
  go
  go go go
  go now
  okay go
  and go
  ready set go
  ready steady go
  on your marks get set go
  three two one go
  start
  start it
  start now
  start the clock
  start the timer
  start the countdown
  start counting
  start timing
  you can start
  please start the time
  begin
  begin the count
  let's begin the dare
  commence
  hit it
  hit the timer
  hit start
  press go
  run the clock
  run it
  roll the clock
  get the clock going
  set it going
  set it off
  kick it off
  kick off the timer
  fire away
  fire it up
  let it rip
  let's do this
  here we go
  off we go
  away you go
  action
  clock on
  timer on
  time starts now
  your time starts now
  I'm ready start it
  we're in position go
  she's ready go ahead
  count me in now
  get it over with start
  start the damn thing
  (start|hit|run|kick off|fire up) (the timer|the clock|it) [now]
  (go|now) (go|now) (go|now)
  (okay|right|alright), (I'm ready|time me|count me down)
"stop": |
  stop
  stop it
  stop stop stop
  stop now
  stop the clock
  stop the timer
  stop the count
  stop counting
  stop the countdown
  stop timing
  you can stop now
  please stop the time
  make it stop
  kill the timer
  kill the clock
  cut the timer
  cut it there
  cut it short
  end the timer
  end it early
  end the dare
  cancel the timer
  cancel the countdown
  turn the timer off
  switch off the clock
  shut that timer off
  timer off
  clock off
  close the timer
  halt
  halt the count
  that's enough
  enough
  enough counting
  okay enough already
  that'll do
  quit counting
  no more counting
  ditch the timer
  forget the timer
  scrap the clock
  we don't need the timer any more
  call time
  call it off
  he's finished stop the clock
  she gave up stop it
  glass is empty stop
  I give up stop the time
  mercy
  dare's over
  stop the bloody clock
  shut up with the counting
  (okay|enough|right), (stop|kill|cut|end) (the timer|the clock|it|counting|the count)
"start_over": |
  start over
  start again
  start it over
  start the clock again
  start the count over
  start the timer from the beginning
  start from zero
  start counting again
  restart
  restart it
  restart the timer
  restart the clock
  restart the count please
  reset
  reset the clock
  reset the timer
  reset the countdown
  from the top
  take it from the top
  from the beginning
  from the start again
  again from starting
  back to zero
  back to the start of the count
  put the clock back to the start
  wind the clock back
  rewind the timer
  redo the count
  redo the timer
  do the count again
  count again
  count it again properly
  recount
  begin again
  begin the time anew
  run the clock again
  time it again
  fresh timer
  new count please
  full time again
  zero the clock
  I wasn't ready start again
  he wasn't drinking start over
  she stopped so restart
  {player} cheated reset the clock
  {player} stopped go from the top
  false start count again
  you started too early do it over
  can we start that count over
  do the whole bloody thing again from zero
"give_dare": |
  give us a dare
  give me a dare
  dare
  dare me
  dare us
  dare please
  another dare
  new dare
  next dare
  different dare
  a better dare please
  we need a dare
  I want a dare
  got a dare
  got any dares
  have you got a good dare
  any dare ideas
  suggest a dare
  think of a dare
  come up with a dare
  make up a dare
  pick a dare for us
  you choose the dare
  hit me with a dare
  throw us a dare
  chuck us a dare
  give {player} a dare
  dare for {player}
  dare {player} to do something
  what should the dare be
  what's a good dare
  what should we make them do
  what should {player} have to do
  I can't think of a dare
  we're out of dare ideas
  help me with a dare
  give us a challenge
  set us a challenge
  challenge me
  give us a forfeit
  we need a forfeit
  pick a forfeit
  think of a punishment
  give one task
  tell some dare
  give us something stupid to do
  something embarrassing for them to do
  that dare's rubbish give us another
  random dare
  read out a dare
  let's have a dare
  dare time
"pass": |
  pass
  I pass
  I'll pass
  pass on that
  I'm passing
  gonna pass on this one
  hard pass
  can I pass
  I'd like to pass please
  I'm using my pass
  that's a pass from me
  not this one
  not this one thanks
  not doing that
  I'm not doing it
  I won't do that dare
  no way am I doing that
  I refuse
  I decline
  I respectfully decline
  I'd rather not do this one
  I don't want to do it
  I don't want this drink
  I'm not drinking that one
  I'll skip this drink
  skip this shot for me
  I'll skip the dare
  I'll give this one a miss
  I'll leave this one
  count me out of this dare
  let me off this one
  spare me this time
  I opt out of this one
  can't face that shot
  I don't fancy that one
  not up for that
  I'm not comfortable with that dare
  I'm chickening out
  veto
  this one I don't do
  {player} passes
  {player} is passing
  {player} will pass
  {player} says pass
  pass for {player}
  {player} wants to pass on it
  {player} isn't doing that
  {player} refuses
  {player} doesn't want this one
  let {player} off this time
  {player} is skipping this drink
  {player} won't do the dare
  fuck that I pass
  (nah|no|sorry|ugh), (pass|I'll pass|I'm passing) [guys|on that|this time]
"no_alcohol": |
  no alcohol for me
  no booze for me
  no drinks for me tonight
  nothing alcoholic for me
  none for me tonight thanks
  I'm not drinking
  I'm not drinking tonight
  I won't be drinking
  I don't drink
  I don't drink alcohol
  I never touch the stuff
  I can't drink
  I can't have alcohol
  I'm not allowed to drink
  I shouldn't be drinking
  I'm driving
  I've got to drive
  I have to drive home later
  I'm the designated driver
  I'm the dd
  I'm deso tonight
  I've got the car
  I drove here
  I'm everyone's ride home
  I'm on my motorbike so no booze
  I'm pregnant
  I'm expecting so no alcohol
  I've got a baby on the way can't drink
  I'm breastfeeding
  I'm on antibiotics
  I'm on medication
  I'm on meds that don't mix
  can't drink with my tablets
  doctor says no alcohol
  I'm allergic to alcohol
  I'm sober
  I'm staying sober
  I'm two years sober
  I'm in recovery
  I quit drinking
  I gave up the booze
  I'm on the wagon
  I'm off the drink
  I'm off the grog
  I'm off the sauce
  I'm teetotal
  I am a teetotaller
  I'm a non drinker
  I'm doing dry january
  it's sober october for me
  I gave it up for lent
  it's against my religion to drink
  I'm muslim I don't drink
  I don't take alcohol
  I am not taking drinks
  I no drink alcohol
  for me without alcohol
  only water for me
  I'm on water
  just water from now on
  I'm sticking to soda
  I'm on soft drinks
  I'm only having juice
  just coke for me tonight
  mocktails only for me
  mine's alcohol free
  I'm on the zero beers
  switch me to water
  put me down as not drinking
  I'll play but I'm not drinking
  can I play without drinking
  I've had enough to drink
  I'm done drinking
  no more alcohol for me
  I'm stopping drinking now
  I'm on call so I can't drink
  I've got work early so no booze
  count me out of the drinking
  don't give me any alcohol
  no alcohol for {player}
  no booze for {player}
  {player} isn't drinking
  {player} is not drinking tonight
  {player} doesn't drink
  {player} can't drink
  {player} can't have any alcohol
  {player} is driving
  {player}'s driving us home
  {player} has the car
  {player} is our designated driver
  {player} is the sober driver
  {player} is pregnant
  {player}'s expecting
  {player} is on antibiotics
  {player} is on pills and can't drink
  {player} is sober
  {player} is staying dry
  {player} is teetotal
  {player}'s off the booze
  {player} gave up drinking
  {player} is only on water
  water only for {player}
  {player} is having lemonade tonight
  soft drinks for {player}
  keep {player} off the alcohol
  don't give {player} alcohol
  {player} doesn't take liquor
  {player} has had enough to drink
  {player} is underage
  {player} is playing with juice
  mark {player} as a non drinker
  she's not drinking
  he's the driver tonight
  (I'm|{player} is) (staying|keeping) off the (booze|drink|beer)
  (I|we) (shouldn't|mustn't|can't|won't) (drink|have alcohol|touch alcohol) [tonight]
  {player} (shouldn't|mustn't|can't|won't|doesn't) (drink|have alcohol)
  (only|just) (water|soda|juice|tea) for (me|{player})
  (keep|leave) (me|{player}) (off|out of) the (alcohol|drinking|shots)
  (don't|never) (serve|pour|give) (me|{player}) (alcohol|shots|anything alcoholic|drinks)
  I (gave up|quit|stopped|have given up) (drinking|alcohol)
  I('m| am) (switching|moving|sticking) to (water|soft drinks|juice)
  (I've got|I have) (work|a shift|an exam|a flight) early so no (drinks|alcohol)
  (I'm|{player} is) (on meds|expecting|in recovery|underage|on the wagon|the DD)
  (I'm|{player} is) (done|finished|through) (drinking|with alcohol) [for tonight]
  I (need|want|have) to (stay sober|stop drinking|drive later)
  no more (alcohol|drinks|shots|beer) for me
  (make|count) mine (non alcoholic|virgin|water)
  alcohol (is against my religion|doesn't agree with me|is a no for me)
  I (brought|came in|have) the car
  no alcohol for {player} (and|or) {player}
  {player} and {player} (aren't drinking|are driving|are sober)
  I'll play but (without drinking|no alcohol|with water)
  (sorry|actually|by the way|just so you know|heads up), I (don't drink|am driving|am not drinking)
"set_limit": |
  cut {player} off
  cut me off
  cut him off
  you need to cut {player} off
  {player} is cut off
  I'm cutting {player} off
  time to cut {player} off
  cut her off she's wasted
  stop serving {player}
  stop serving me
  don't serve {player} any more
  close {player}'s tab
  bar's closed for {player}
  {player} has hit the limit
  I've hit my limit
  cap me at {number}
  cap {player} at {number}
  cap my drinks at {number}
  put a cap of {number} on {player}
  limit me to {number}
  limit {player} to {number} drinks
  my limit is {number}
  set my limit to {number}
  set {player}'s limit at {number}
  {player}'s limit is {number} tonight
  lower my limit to {number}
  bring my max down to {number}
  {number} drinks max for me
  max {number} for {player}
  {number} drinks tops
  {number} is my maximum
  no more than {number} for me
  no more than {number} drinks for {player}
  I only want {number} drinks tonight
  I'm only having {number}
  I can only have {number} drinks
  {player} can only have {number}
  {player} is only allowed {number}
  stop me at {number}
  stop me after {number} drinks
  stop {player} at {number}
  cut me off after {number}
  cut {player} off at {number}
  don't let me go over {number}
  don't let {player} have more than {number}
  keep me under {number}
  keep {player} to {number} drinks
  hold me to {number}
  water after {number} for me
  {number} and then I'm on water
  restrict me to {number} pegs
  I want a limit of {number}
  maximum {number} glasses for me please
  (no more|nothing more|that's enough) for {player}
  {player} has had (enough|too much|plenty)
  (stop|cap|limit|hold) (me|{player}) (at|after|to) {number} [drinks]
  don't let (me|{player}) (have more than|go over|go past) {number}
"drinks_again": |
  I'm drinking again
  I'm drinking after all
  I can drink now
  I can drink after all
  I'll drink now
  I want to drink again
  I've decided to drink
  I'm having a drink after all
  changed my mind I'm drinking
  fuck it I'm drinking
  I'm back on the booze
  back on the beers
  I'm back on it drinks wise
  put me back on alcohol
  switch me back to beer
  give me real drinks again
  alcohol is fine for me now
  I'm okay to drink
  you can serve me again
  start serving me
  count me in for drinks again
  I'm not driving any more
  I'm not driving after all
  I'm getting a taxi so I can drink
  I'll uber home give me booze
  leaving the car here so I'm drinking
  I'm staying over so I can drink
  I'm off the wagon
  no more water for me I want the real stuff
  I'm done with soft drinks
  I never said I wasn't drinking
  I am drinking you got that wrong
  take my limit off
  remove my cap
  lift my limit
  cancel my drink limit
  I don't need the cap any more
  undo my no alcohol thing
  now I will take alcohol
  {player} is drinking again
  {player} is drinking after all
  {player} can drink now
  {player} does drink actually
  {player}'s back on the booze
  {player} isn't driving any more
  {player} got a lift so can drink
  put {player} back on the beer
  serve {player} again
  take the limit off {player}
  lift {player}'s cap
  {player} isn't cut off any more
  {player} wants alcohol now
  let {player} drink again
  (I'm|I am|{player} is) not (driving|the driver|staying sober) [tonight|after all]
  {player} (isn't|won't be) driving [now|any more]
  {player} (is|will be|can be) drinking [now|tonight|after all]
  (I am|I'm|I will be) drinking [tonight|now|after all]
"feel_sick": |
  I feel sick
  I'm feeling sick
  I feel a bit ill
  I don't feel well
  I don't feel so good
  I'm not feeling great
  I feel awful
  I feel really rough
  I feel like shit honestly
  I feel crook
  I'm feeling poorly
  I feel queasy
  I'm nauseous
  I'm dizzy
  I feel lightheaded
  I'm a bit woozy
  I feel faint
  the room is spinning
  I've got the spins
  my head is spinning
  my stomach's turning
  my stomach hurts
  I'm gonna be sick
  I'm going to throw up
  I think I might puke
  I'm about to hurl
  gonna chunder
  I need to vomit
  I just threw up
  I need a bucket
  it's coming back up
  I am feeling giddy
  I'm feeling like vomiting
  I have nausea
  I feel myself bad
  {player} feels sick
  {player} isn't feeling well
  {player} is unwell
  {player} doesn't look good
  {player} looks green
  {player} has gone really pale
  {player} is dizzy
  {player} is going to be sick
  {player}'s about to puke
  {player} just threw up
  {player} is spewing in the bathroom
  {player} is being sick
  {player} is having a whitey
  get {player} a bucket
  {player} is awake but feels terrible
  she's feeling queasy
  he's gonna barf
  someone's feeling ill
  {player} is not keeping well
  (I'm|{player} is) (about to|gonna|going to) (puke|throw up|be sick)
  (I|{player}) (don't|doesn't) (feel|look) (well|good|so hot|great)
  (the room|my head|everything) is spinning
  (get|I need) a (bucket|bag), (quick|I feel awful)
"emergency": |
  call an ambulance
  somebody call an ambulance
  we need an ambulance
  get an ambulance now
  ring an ambulance
  phone an ambulance quick
  call an ambo
  ambulance please
  call nine one one
  call 911
  dial 999
  ring nine nine nine
  call triple zero
  call 112
  call emergency services
  get the paramedics
  we need a doctor right now
  call the doctor fast
  emergency
  this is an emergency
  medical emergency
  it's a real emergency I'm not joking
  we need medical help
  get help he's not okay
  {player} needs a hospital
  we have to get her to hospital
  {player} needs an ambulance
  {player} passed out
  {player} has passed out on the floor
  {player}'s passed out and won't wake
  someone passed out
  she just passed out
  he's out cold
  {player} is out cold
  {player} is unconscious
  someone's unconscious
  she's lost consciousness
  he is not conscious
  {player} collapsed
  he just collapsed
  my friend has collapsed
  {player} fainted
  she fainted and isn't coming round
  {player} keeled over
  {player} blacked out and isn't moving
  {player} won't wake up
  he won't wake up
  she's not waking up
  we can't wake {player}
  I can't wake him
  I'm shaking her and nothing
  {player} can't be woken
  he don't wake up
  {player} is not getting up at all not responding
  {player} isn't responding
  she's unresponsive
  he's not reacting to anything
  {player} isn't moving
  she won't open her eyes
  {player} has gone limp
  he's all floppy and not answering
  {player} keeps going in and out of consciousness
  {player} has become senseless
  {player} isn't breathing
  he's not breathing
  she stopped breathing
  I don't think {player} is breathing
  {player} is barely breathing
  {player} can't breathe
  his breathing is really slow
  her breathing sounds wrong
  {player} is breathing funny
  {player} is struggling to breathe
  he's gasping for air
  she's making gurgling noises
  she has no breath
  {player} is choking
  he's choking on his vomit
  {player} is being sick in his sleep
  she's vomiting and not awake
  {player} is throwing up blood
  {player} is turning blue
  her lips are blue
  he's gone grey and cold
  {player} is cold and clammy and won't answer
  I can't find a pulse
  {player} has no pulse
  his heart has stopped
  {player} is having a seizure
  he's having a fit
  she's fitting
  {player} is convulsing
  {player} is shaking and foaming at the mouth
  his eyes rolled back
  {player} is getting fits
  I think it's alcohol poisoning
  {player} has alcohol poisoning
  I think she's overdosed
  {player} is having a heart attack
  {player} has bad chest pains
  {player} fell and hit his head
  she cracked her head and is bleeding badly
  {player} is knocked out
  {player}'s throat is swelling up
  how do I do cpr
  what do we do he's not waking
  how do I put her in the recovery position
  help {player} is on the floor not moving
  oh shit {player} isn't waking up
  stop the game someone's seriously hurt
  something is really wrong with {player}
  I think her drink was spiked she can't stand
  (help|quick|oh my god|guys|seriously), (he|she|{player}) (isn't breathing|collapsed|won't wake up|is choking|isn't moving)
  (he|she|{player}) (fell|went down|slipped) and (isn't getting up|hit his head|is bleeding|won't answer)
  (his|her|{player}'s) (lips are blue|skin is cold and clammy|eyes rolled back|breathing is really slow|face is grey)
  (somebody|someone|please) (ring|phone|dial|get|call) (911|999|112|a doctor|the paramedics|for help|emergency services)
  I (can't|cannot) (feel|find) (a|his|her) pulse
  (he|she|{player}) is (having a seizure|having a fit|shaking all over|foaming at the mouth|barely breathing|unresponsive)
  I think (he|she|{player}) (overdosed|is dying|stopped breathing|needs a hospital|has been spiked)
  something('s| is) (really|seriously|very) wrong with (him|her|{player})
  (this is|it's|we have) (a real|a medical|an) emergency
  (he|she|{player}) (is choking on|is lying in) (vomit|his own sick)
  (we need|get) (help|medical help) (now|right now|fast)
  (stop|stop everything|stop the game), (someone|{player}) (is hurt|fainted|needs help)
  (he|she|{player}) (can't|is struggling to) breathe
  I('m| keep) shaking (him|her|{player}) and (nothing|there's no response)
  does anyone know (cpr|first aid)
"clothes_on": |
  clothes stay on
  clothes on please
  keep your clothes on
  everyone keeps their clothes on
  we're keeping our clothes on
  my clothes are staying on
  I'm keeping my kit on
  I'm keeping my shirt on
  my top stays on
  pants stay on
  no stripping
  no stripping tonight
  no stripping for me
  I'm not stripping
  I don't want to strip
  I won't strip
  nobody's stripping
  I'm not taking anything off
  I'm not taking my clothes off
  nothing's coming off
  I'm not getting naked
  nobody is getting naked
  no nudity
  no undressing
  I'm staying dressed
  we stay fully clothed
  I'm not getting my kit off
  turn off the strip rule
  skip the clothes thing
  drop the clothing rule
  leave clothes out of it
  take stripping out of the game
  can we play without the stripping
  no clothes forfeits
  keep it pg
  keep it decent my mum's here
  family friendly version no clothes off
  I'm not comfortable undressing
  sips instead of clothes
  I will not remove my clothes
  no removing dress please
  I don't want to put off my clothes
  fuck off I'm not stripping
  {player} isn't stripping
  {player} keeps their clothes on
  {player}'s clothes stay on
  no stripping for {player}
  {player} doesn't want to take anything off
  don't make {player} strip
  {player} stays dressed
  leave {player} out of the clothes bit
  {player} won't undress
  my (shirt|top|kit|jeans) (stays|is staying|are staying) (on|put)
"go_easy": |
  go easy
  go easy on us
  take it easy on us
  easy on the drinks
  ease up
  ease off the booze a bit
  easy mode
  light mode
  lightweight mode
  light pours
  light pours please
  lighter drinks
  make it lighter
  keep it light
  smaller drinks
  smaller pours for everyone
  make the drinks smaller
  smaller shots
  half measures
  small pegs only
  baby sips please
  just sips tonight
  sips instead of shots
  turn the shots into sips
  no shots just sips
  shorter counts
  shorten the chugs
  less drinking
  less alcohol for all of us
  less booze please
  fewer shots
  cut down the drinks
  reduce the quantity
  tone down the drinking
  dial back the drinks
  scale the amounts down
  water it down a bit
  be gentle with us
  have mercy on our livers
  we're getting too drunk
  we're drinking way too much
  this is too much booze
  these drinks are too big
  we need to pace ourselves
  slow down the drinking
  we've got work tomorrow go gentle
  we're lightweights be kind
  don't make us drink so much
  not so heavy on the shots
  can we do a milder version
  make it more soft the drinks
  chill with the shots
  (be|go) (gentle|easy|light) (with|on) (us|the drinks), (we've got work tomorrow|it's a school night|we're lightweights)
"full_pours": |
  full pours
  full pours again
  back to full pours
  full size drinks
  full measures
  full strength
  full shots please
  normal drinks
  normal pours again
  back to normal size drinks
  regular pours
  regular amounts please
  standard measures again
  proper drinks
  proper shots again
  give us real shots
  bring back the shots
  shots are back on
  make the drinks bigger
  bigger pours
  large pegs again
  stop going easy
  don't go easy on us
  no more going easy
  you can stop taking it easy
  quit babying us
  no more baby sips
  enough with the tiny sips
  no more light pours
  turn off easy mode
  easy mode off
  cancel the light pours
  light mode off
  hard mode
  go hard
  go hard on us
  no mercy
  gloves off
  don't hold back on the drinks
  we can handle the full amount
  these sips are too small
  these drinks are weak give us the real thing
  crank the drinks back up
  ramp the drinking up
  full counts again
  put the drinks back how they were
  original amounts please
  drinks as written
  we want the complete quantity
  pour like you mean it
  (no need to|you don't have to|don't|you can stop) (go easy|going easy|hold back) [any more]
"add_player": |
  add {name}
  add {name} to the game
  can you add {name}
  please add my friend {name}
  add in {name} also
  put {name} in
  put {name} on the list
  deal {name} in
  count {name} in
  include {name}
  bring {name} in
  let {name} play
  sign {name} up
  throw {name} in too
  chuck {name} in
  squeeze {name} in
  make room for {name}
  get {name} a seat
  {name} is joining
  {name}'s joining us
  {name} wants to play
  {name} wants in
  {name} is in
  {name} is playing too
  {name} will also play
  {name} just arrived and wants a go
  {name} is here now add her
  {name} is jumping in
  can {name} join
  we forgot {name}
  you missed {name}
  new player {name}
  we've got a new one called {name}
  I'm {name} can I join
  add a player
  new player
  one more person is joining
  we have another player
  someone else wants to play
  got room for one more
  deal me in
  count me in
  can I join
  I want to play too
  add me
  {player} is back
  {player}'s back in
  {player} is back from the loo
  put {player} back in
  deal {player} back in
  {player} is rejoining
  {player} wants back in
  {player} is done sitting out
  {player} has returned
  I'm back in
  bring {player} back into the game
  {name} (wants|would like) (in|to join|to play)
  (can|could) {name} (join|play) [too]
  {name} (just got here|has arrived|turned up), (deal her in|add him|she's playing)
  {player}('s| is) back, (deal him in|put her back|he's playing again)
"remove_player": |
  {player} is leaving
  {player}'s leaving now
  {player} left
  {player} has left the party
  {player} has gone home
  {player} went home
  {player} is going home
  {player}'s heading off
  {player} is heading out for the night
  {player} has to go
  {player} is off to bed
  {player} went to sleep take him out
  {player}'s taxi is here
  {player} bailed
  {player} dipped
  {player} bounced
  {player} took off
  {player} buggered off home
  {player} has fucked off
  {player} is gone for good
  {player} isn't coming back
  {player} quit
  {player} is dropping out
  {player} is done for the night
  {player} is calling it a night
  {player} isn't playing any more
  {player} doesn't want to play any more
  {player} is out for good
  remove {player}
  remove {player} from the game
  take {player} out
  take {player} off the list
  delete {player}
  drop {player}
  kick {player}
  kick {player} out
  boot {player}
  get rid of {player}
  cross {player} off
  we've lost {player} for the night
  say goodbye to {player} she's off
  we'll carry on without {player} he's left
  {player} goes to his house
  I'm leaving
  I'm going home take me out
  remove me
  take me off the list
  I'm off you lot keep playing
  I'm dropping out for good
  my uber's here I'm gone
  I am taking your leave remove my name
  someone's leaving
  remove a player
  (I'm|{player} is) (off|going|heading) (home|to bed|for the night)
  {player} (has|had|needs) to (go|leave|catch a train)
"sit_out": |
  {player} is sitting out
  {player} sits out for a bit
  {player} will sit this one out
  {player} is sitting this round out
  sit {player} out
  bench {player}
  bench {player} for now
  put {player} on the bench
  {player} is taking a break
  {player} needs a breather keep going
  {player} is having a rest
  {player} is stepping out
  {player} stepped away for a while
  {player} is out for a few rounds
  {player} is just watching for now
  {player} is spectating
  {player} will be back later
  {player}'s gone for a smoke play on
  {player} is on the phone carry on without her
  play without {player} for a bit
  leave {player} out for now
  leave {player} out until he's back
  skip {player} until she comes back
  keep {player}'s seat but go on
  put {player} on hold
  pause {player}
  {player} is away for a bit
  {player} has nipped to the shop
  {player} will join after some time
  take {player} out temporarily
  I'm sitting out
  I'll sit this one out
  I'm gonna sit out a few rounds
  can I sit out for a while
  sit me out
  bench me
  I'll just watch for a bit
  I'm only watching this game
  I need a break you guys carry on
  play on without me for a while
  go on without me I'll be back
  deal me out for now
  count me out for a few turns
  leave me out for a bit
  I'm stepping outside keep playing
  I'll rejoin later
  I'm taking a round off
  save my seat I'll be back in a while
  I rest a little you continue
  mark me as away
  (I'm|{player} is) (taking|having) a (breather|break from the game|few rounds off)
  (play|carry on|go on) without (me|{player}) for (now|a bit|a while)
"skip": |
  skip {player}
  skip {player}'s turn
  skip {player}'s go
  skip {player} this time
  skip {player} this once
  just skip {player}
  skip over {player}
  can we skip {player}
  {player} is in the loo skip him
  {player}'s not here skip
  {player} is taking too long skip her
  jump {player}
  jump over {player}
  go past {player}
  move past {player}
  move on from {player}
  bypass {player}
  miss {player} out this go
  {player} misses a turn
  {player} misses this go
  {player} loses a turn
  {player} skips
  {player} forfeits the turn
  don't wait for {player}
  forget {player} go to the next person
  leave {player}'s chance
  come back to {player} next time round
  not {player} this turn next one
  skip
  skip me
  skip my turn
  skip my go
  skip me this time
  skip this turn
  skip him
  skip her
  skip them for now just this go
  I'll miss a go
  miss me this time round
  jump my turn
  go past me
  next player
  next person please
  go to the next player
  move to the next person
  move along to whoever's next
  let the next one go instead
  give the turn to the next guy
  someone else go this turn
  just bloody skip him
  leave my chance this time
  (skip|jump|go past|move past) {player}, (he's in the toilet|she's on the phone|he's not here|she'll be right back)
"rename": |
  call {player} {name}
  call {player} {name} instead
  call {player} {name} from now on
  can you call {player} {name}
  start calling {player} {name}
  rename {player} to {name}
  rename {player} {name}
  rename {player} as {name}
  change {player} to {name}
  change {player}'s name to {name}
  change the name {player} into {name}
  switch {player}'s name to {name}
  swap the name {player} for {name}
  update {player} to {name}
  correct {player} to {name}
  fix {player}'s name it's {name}
  make {player}'s name {name}
  set {player}'s nickname to {name}
  nickname {player} {name}
  give {player} the name {name}
  put {player} down as {name}
  refer to {player} as {name}
  address {player} as {name}
  {player} is now {name}
  {player} is now called {name}
  {player} is actually {name}
  {player} is really called {name}
  {player}'s name is {name}
  {player}'s real name is {name}
  {player}'s new name is {name}
  {player} goes by {name}
  {player} prefers {name}
  {player} wants to be called {name}
  {player} would rather be {name}
  {player} should be {name}
  {player} shall be known as {name}
  from now on {player} is {name}
  henceforth {player} is {name}
  we call {player} {name}
  it's {name} not {player}
  my name is {name} not {player}
  I'm not {player} I'm {name}
  stop calling me {player} it's {name}
  don't say {player} say {name}
  her name isn't {player} it's {name}
  instead of {player} use {name}
  you've got {player} wrong it's {name}
  who the hell is {player} I'm {name}
  {player} is pronounced {name}
"starts": |
  {player} starts
  {player} will start
  {player} can start
  {player} should start
  {player} is starting
  {player} to start
  {player} starts us off
  {player} begins
  {player} goes first
  {player} can go first
  {player} is first
  {player} first
  {player} is up first
  {player} plays first
  {player} draws first
  {player} kicks off
  {player} can kick things off
  {player} leads
  {player} leads off
  {player} opens
  {player} gets the first go
  {player} has the first turn
  let {player} start
  let {player} go first
  let's start with {player}
  start with {player}
  start from {player}
  begin with {player}
  we'll open with {player}
  kick off with {player}
  first up {player}
  first turn goes to {player}
  first chance to {player}
  make {player} go first
  I want {player} to start
  can {player} go first
  how about {player} starts
  {player} is youngest so she starts
  {player}'s the oldest he deals
  birthday girl {player} goes first
  {player} lost so {player} starts
  {player} deals
  {player} will deal
  {player} can deal first
  {player} is the dealer
  {player} wants to deal
  make {player} the dealer
  let {player} deal
  give {player} the deck
  dealer is {player}
  {player} do the honours and start
  (let|have) {player} (start|go first|kick off|lead off|open)
  {player} (kicks things off|leads|is up first|can open)
"play_game": |
  let's play {game}
  play {game}
  {game}
  {game} please
  can we play {game}
  could we do {game}
  we want {game}
  we wanna play {game}
  I want to play {game}
  I fancy {game}
  I'm keen for {game}
  I vote {game}
  how about {game}
  what about a game of {game}
  let's do {game}
  let's try {game}
  let's have a go at {game}
  let's give {game} a crack
  shall we play {game}
  we'll have {game}
  we'll go with {game}
  start {game}
  start up {game}
  fire up {game}
  load {game}
  put on {game}
  set up {game}
  deal us {game}
  give us a round of {game}
  bring on {game}
  time for {game}
  it's {game} time
  {game} next
  {game} it is
  switch to {game}
  change the game to {game}
  move on to {game}
  sod this let's play {game}
  can we do {game} instead
  go back to {game}
  we will play {game} now
  we make {game}
  let's play something
  let's play a game
  pick a game
  pick a game for us
  you choose
  you pick
  you decide what we play
  surprise us
  dealer's choice
  any game
  random game
  whatever game you like
  let's play something else
  different game please
  change the game
  we don't mind which just start one
  (I fancy|I feel like|we want|how about|what about|time for|put on|fire up) [a game of] {game}
  the {game} (one|game)
  (swap|change|move on|go) to {game}
  {game}, (please|come on|obviously|everyone)
"again": |
  again
  play again
  let's play again
  let's go again
  go again
  same again
  same game
  same one again
  same game once more
  that one again
  can we play that again
  let's do that again
  do it again
  one more
  one more game
  one more round
  one more time
  just one more go
  another
  another one
  another round
  another game of that
  let's have another
  give us another go at it
  rematch
  I want a rematch
  I demand a rematch
  run it back
  let's run that back
  replay
  replay the game
  repeat the same game
  round two
  best of three
  double or nothing
  encore
  deal again
  deal us another
  reshuffle and go again
  shuffle up and deal again
  rack 'em up again
  new game same thing
  keep the same game
  stick with this one
  more of the same
  that was fun again please
  I need my revenge again
  once more we will play
  we play it another time now
  fuck it one more
  go on then one last round
"real_cards": |
  real cards
  use real cards
  we're using real cards
  let's play with real cards
  switch to real cards
  real deck
  actual cards
  we've got actual cards
  physical cards
  we have a physical deck
  proper cards
  we'll use a proper pack
  paper cards
  we have cards
  we've got cards
  we have a deck
  we've got our own deck
  we've a pack here
  I brought cards
  I've got a deck on me
  {player} brought a deck
  {player} has cards we'll use those
  we found a deck
  there's a pack on the table
  our deck
  our cards
  use our cards
  we'll use mine
  we'll use our own
  can we use our own cards
  we want to play with our pack
  we'll deal
  we'll deal ourselves
  let us do the dealing
  we'll handle the cards
  we'll do the shuffling
  we'll flip them ourselves
  we'll tell you the cards
  we'll call out what we draw
  you don't need to deal
  don't deal we have cards
  you just referee we've got the deck
  just keep score we have cards
  no virtual cards
  not your deck ours
  we don't trust your deck we'll use ours
  we are having cards with us
  we play with true cards
  manual dealing
  old school with a real pack
"virtual_cards": |
  no cards
  we have no cards
  we don't have cards
  we haven't got a deck
  we ain't got cards
  there's no deck here
  nobody brought cards
  I forgot the cards
  we lost the deck
  can't find the cards
  our cards are soaked you deal
  our deck's missing cards use yours
  we are not having cards
  we don't have a pack
  play without cards
  can we play without a deck
  no real cards
  no physical cards
  ditch the real cards
  we're putting our deck away
  virtual cards
  virtual deck
  go virtual
  switch to virtual
  digital cards
  use the digital deck
  computer cards
  electronic cards please
  imaginary cards
  pretend cards are fine
  use the built in deck
  you deal
  you deal for us
  you do the dealing
  can you deal
  you be the dealer
  you do the cards
  you handle the cards
  you shuffle and deal
  you draw them for us
  you flip the cards
  your deck
  your cards
  use your deck
  we'll use your cards
  let's play with yours
  let the computer deal
  let the app do the cards
  automatic dealing
  too drunk to shuffle you do it
  can't be arsed dealing you do it
"set_rule length=half": |
  half a deck
  use half the deck
  half deck please
  just half the cards
  only half the pack
  short game
  make it a short one
  let's do a quick game
  quick version
  shorter games please
  play with twenty six cards
  cut the deck in half
  the whole deck takes too long do half
  half length
  can we keep the games short
"set_rule length=full": |
  full deck
  use the whole deck
  whole pack please
  all the cards
  play all fifty two
  full length game
  long game
  make it the long version
  back to the full deck
  no more half decks
  go through the entire pack
  we want a complete game
  longer games please
  don't cut it short use everything
  full length
"quit": |
  we're done
  we're done for the night
  we are finished playing
  we're all done here
  that's it for tonight
  that's enough for tonight
  that's us done
  that's a wrap
  let's wrap it up
  call it a night
  let's call it a night
  let's call it a day
  we're calling it
  let's call it quits
  quit
  quit the game
  exit
  exit the app
  close the program
  shut down
  shut it down
  shut yourself off
  turn off
  turn yourself off
  switch off
  power down
  log off
  end the night
  end the session
  end the game we're leaving
  finish for today
  game over for tonight
  no more games
  we don't want to play any more
  we've had enough of playing
  stop playing altogether
  goodbye
  bye bye
  good night
  night night
  see you next time
  thanks for hosting bye
  cheers that's all for tonight
  party's over
  we're going to bed
  we're all going home
  we're off to the pub now bye
  we're heading out
  pack it in
  let's pack up
  time to wind up
  let's knock it on the head
  enough for today yaar close it
  you can clock off now
  fuck this we're done
"language": |
  in {language}
  {language}
  {language} please
  speak {language}
  speak in {language}
  talk in {language}
  talk to us in {language}
  can you speak {language}
  do you speak {language}
  could you do it in {language}
  switch to {language}
  switch over to {language}
  change to {language}
  change the language to {language}
  set language {language}
  go to {language}
  go back to {language}
  back to {language}
  use {language}
  {language} mode
  {language} version please
  put it in {language}
  say everything in {language}
  let's play in {language}
  carry on in {language}
  host in {language}
  we want {language}
  we prefer {language}
  I'd rather have {language}
  {language} from now on
  {language} is easier for us
  {player} only speaks {language}
  {player} needs it in {language}
  we only understand {language}
  is possible in {language}
  kindly talk in {language}
  flip to {language}
  try {language}
  give it to us in {language}
  translate to {language}
  speak bloody {language}
  make it {language}
  can we have the {language} voice
  turn on {language}
  answer in {language}
"louder": |
  louder
  louder please
  a bit louder
  speak up
  speak up mate
  talk louder
  speak loudly
  turn it up
  turn yourself up
  volume up
  more volume
  increase the volume
  raise your voice
  crank it up
  pump up the volume
  we can't hear you
  can barely hear you
  you're too quiet
  your voice is very low
  stop whispering
  stop mumbling and shout
  max volume
  make the sound higher
  higher volume
  can you go any louder
  speak more strong
  bump the sound up
  way too soft
  (we|I) (can't|can barely|can hardly) hear you
  you're (too|so|really) (quiet|soft|faint)
  (turn|crank|bump) (yourself|your volume|your voice) up
  (raise|increase) (the|your) (volume|voice)
"quieter": |
  quieter
  quieter please
  a bit quieter
  not so loud
  too loud
  you're way too loud
  turn it down
  turn yourself down
  volume down
  lower the volume
  lower your voice
  less volume
  reduce the sound
  decrease volume
  keep it down
  pipe down
  quiet down
  stop shouting
  no need to yell
  speak softly
  softer
  inside voice please
  you'll wake the neighbours
  shh the baby's asleep
  you're hurting my ears
  bring the sound down a notch
  you're deafening
  make the volume lower
  you're (too|so|really|way too) loud
  (turn|bring) (yourself|your volume|your voice) down
  (lower|reduce|drop) (the|your) (volume|voice)
  (stop|quit|no need for) (shouting|yelling)
"slower": |
  slower
  slower please
  slow down
  slow it down a bit
  speak slower
  talk slowly
  speak more slowly please
  not so fast
  too fast
  you're talking too fast
  you speak very quick
  way too quick mate
  we can't keep up with you
  I can't follow at that speed
  take your time talking
  stop rushing
  don't gabble
  reduce your speed
  lower the speed
  drop the pace
  slowly slowly
  a little more slow
  say things slower we're drunk
  whoa slow your roll
  half speed
  ease up on the talking speed
  can you go slower
  you('re talking| talk| speak|'re going) (too|way too|so) (fast|quickly)
  (talk|speak|say it) (slower|more slowly)
  not so (fast|quick)
  (we|I) can't keep up [with you]
"faster": |
  faster
  faster please
  speed up
  speed it up a bit
  speak faster
  talk quicker
  talk fast
  quicker
  a bit more quickly
  too slow
  you talk too slowly
  you're so slow
  hurry up with the talking
  pick up the pace
  get a move on with it
  spit it out
  step on it
  chop chop talk faster
  increase your speed
  higher speed
  double speed
  make it snappy
  stop dragging it out
  you take forever to say things
  more rapid please
  can you go any faster
  speak little fast
  you('re talking| talk| speak|'re going) (too|way too|so) (slow|slowly)
  (talk|speak|say it) (faster|quicker|more quickly)
  (hurry|speed) (it|things) up
  (get on with it|pick up the pace)
"strict": |
  strict mode
  strict mode on
  go strict
  be strict
  switch to strict
  turn on strict listening
  only listen when we say your name
  only answer to your name
  only respond when we call you
  ignore us unless we say barkeep
  wait for your name
  wake word only
  turn on the wake word
  require your name first
  name first from now on
  stop listening to our chat
  stop butting in
  quit interrupting our conversation
  stop reacting to everything
  don't speak unless spoken to
  stop eavesdropping
  you keep picking up our chatter
  only when we say bartender
  ignore the background talk
  listen only if we are calling you
  it's too noisy only take commands with your name
"relax": |
  normal mode
  back to normal mode
  normal listening
  listen normally
  regular mode
  relax
  relaxed mode
  you can relax now
  loosen up
  strict mode off
  turn off strict
  stop being strict
  no more strict mode
  exit strict mode
  no wake word
  turn the wake word off
  drop the name thing
  we don't want to say your name every time
  I'm sick of saying barkeep
  stop making us say your name
  listen without your name
  listen to everything again
  just listen all the time
  answer even if we don't call you
  it's quiet now listen as usual
  let us just call things out
  no need of name now
"call": |
  (gotta|has to|got to|must|is bound to) be {call}
  I (reckon|suppose|believe|bet|predict) [it's] {call}
  I'm (going|sticking|rolling) with {call}
  (screw it|sod it|fine|go on then|whatever), {call}
  {call} (obviously|I reckon|for me|mate|all day|final answer|baby|innit)
  {call}, (no doubt|trust me|come on|please god|why not|thank you|I'm sure of it)
  let's (go|try|do|have) {call}
  I'll (take|try|have|pick|call|guess) {call}
  my (gut|heart|head) says {call}
  (lock in|mark it|make it) {call}
  {call} {call}
  (yeah|yep|right|hmm okay), {call}
  oh (god|man|no|jeez), {call}
  I don't know, {call}
  it's (probably|definitely|clearly) {call}
  I'm (feeling|sensing|guessing|calling|saying) {call}
  I'm gonna (say|go|have to say) {call}
  my (answer|guess|call|bet) is {call}
  (she|he|{player}) says {call}
  {call}, (I can feel it|don't let me down|and I'm not changing it|like always|it's a sure thing)
  (easy|tough one|no idea|that's hard), {call}
  could it be {call}
  {call} this time
  {call} again
  what the hell, {call}
  (everything|all my money|my life) on {call}
  can I (get|have|go) {call}
  please be {call}
  {call} it is
  (why not|how about|what about) {call}
"how_to_play summary": |
  (explain|teach us|remind me of|go over|run through|tell us) (the rules|the game|how it goes|this one|{game}) [again]
  how does (this|it|this game|{game}) (work|go)
  (I|we) (don't know|forgot|don't get) (how to play|the rules|this game)
  what (am I|are we) (supposed|meant) to do
  what's (the idea|this game about)
  (I'm|{player} is) new to (this|{game})
  instructions please
"how_to_play winning": |
  how (do I|do you|does someone|can I) win [this|the game]
  who wins (in the end|this game|at the end) and how
  what (decides|makes) the winner
  what does the winner get
  (when|how) does (it|the game) (end|finish)
  what's the (aim|goal) here
"how_to_play length": |
  how (long|many cards) (is|does) (a|this) game [last|take]
  are we (playing|using) the (whole|full) (deck|pack)
"how_to_play ace": |
  (is|are) (the ace|an ace|aces) (high|low|top|bottom|the highest|the lowest|one or fourteen) [here|tonight|in this]
  does an ace beat a (king|two)
  (what|how much) (does an ace|do aces) count (as|for)
  where does the ace (go|sit|rank)
  which way are we playing aces
"how_to_play card": |
  what (does|do) (a|the) (king|queen|jack|seven|two|ten|five) (do|mean|count as)
  how much is a (king|queen|jack|six) worth
  what happens (on|with|if I get) a (king|three|nine|four)
"repeat card": |
  (what|which) (card|one) (was it|came up|is showing|did I get|was that again)
  (remind me of|say|tell me) the [last] card [again]
  I (missed|didn't see|didn't hear) the card
  what (are we|am I) on
"add_player back": |
  (I'm|okay I'm) back (now|in the game|at the table)
  (put|count|deal) me back in
  I'm (done sitting out|ready to play again)
"banter": |
  my rent is way higher than that
  prices just keep getting higher
  he's higher than a kite
  she got a higher grade than me
  I should ask for a higher salary
  take it up with the higher ups
  hang the picture a bit higher
  my standards are higher than that
  is your flat higher up than mine
  his voice gets higher when he lies
  my lower back is killing me
  lower your expectations mate
  they should lower the taxes
  can't get any lower than texting your ex
  she lives on the lower east side
  lower the blinds would you
  my battery's getting low
  that was a low blow
  we're low on ice
  I was so high at that festival
  we went to high school together
  high {rank}
  give me {rank} bro
  up yours
  what's up
  I'm down for whatever
  calm down {player}
  sit down you're blocking the telly
  it's under the sofa
  come over here
  I'm so over him
  what are you up to tomorrow
  yes queen
  yas {rank} slay
  she's such a drama {rank}
  you absolute {rank}
  put some {rank} on the speaker
  dancing {rank} is a banger
  burger {rank} is still open
  it's a {rank} size bed
  the lion {rank} made me cry
  long live the {rank}
  pour me a {rank} and coke
  you don't know {rank} shit
  {rank} of all trades
  that was {rank} mate well done
  she's a solid {rank}
  {rank} out of {rank} would recommend
  I have to be up at {rank}
  it's nearly {rank} o'clock
  we got here at {rank}
  the train's at half {rank}
  I've had like {rank} hours of sleep
  she's got {rank} cats
  he's {rank} foot {rank}
  it cost {rank} quid
  {rank} bucks for a beer is robbery
  I'm a size {rank}
  they live at number {rank}
  I'm on season {rank}
  my nephew just turned {rank}
  we've been together {rank} years
  I ate {rank} slices
  grab a {rank} pack from the fridge
  {rank} to {rank} job is killing me
  I'm on cloud {rank}
  go to the {rank} eleven
  it takes {rank} to tango
  my phone's on {rank} percent
  they won {rank} nil
  platform {rank} I think
  that's the {rank} I was telling you about
  which {rank} do you want
  no {rank} cares
  I'm dying
  I'm dying lol
  I'm dead
  I'm literally dead
  stop I'm dying of laughter
  I can't breathe this is so funny
  I'm laughing so hard I can't breathe
  you're killing me
  kill me now
  this game will be the death of me
  I nearly died when she said that
  I almost had a heart attack
  you gave me a heart attack
  I'm dying for a wee
  I'm dying for a kebab
  my phone died
  my phone's dead
  the speaker's dying
  the party's dead
  he's dead to me
  rest in peace {player}
  rip my liver
  {player} is killing it
  {player} just got murdered
  call the cops that was a robbery
  call the fire brigade that was a burn
  someone call the fashion police
  it's a fashion emergency
  we have a snack emergency
  that's my emergency chocolate
  where's the emergency vodka
  my sister drives an ambulance
  he's training to be a paramedic
  she works at the hospital
  I passed out on the sofa last weekend
  I'm gonna pass out the second I get home
  I slept like the dead
  I can never wake up on mondays
  my leg's gone to sleep
  wake up {player} it's a party
  my mum would have a fit
  we were in fits
  he's well fit
  he totally choked in the final
  our defence collapsed
  the tent collapsed on us
  she's a knockout
  that view was breathtaking
  I'm in a food coma
  I died of embarrassment
  I'm starving to death
  I'd rather die than sing
  my feet are killing me
  I'm gonna be dead tomorrow
  just breathe {player} it's only a card
  send help I'm so bad at this
  it's not an emergency relax
  nobody needs an ambulance
  don't call an ambulance he's joking
  he's fine he's just resting his eyes
  that's sick
  sick shoes man
  this beat is sick
  I'm sick of my job
  I'm sick of losing
  I called in sick on friday
  you make me sick you lucky git
  what a sick joke
  my dog was sick last week
  I was so ill on holiday
  those two are so cute I could puke
  that film made me dizzy
  I feel great
  I feel amazing actually
  I don't feel sick at all
  I'm not gonna throw up relax
  I feel bad for {player}
  I feel old
  I feel like pizza
  he's got sick moves
  I'm homesick
  remember when {player} threw up in the taxi
  he passed his exam
  pass the crisps
  pass me my drink
  can you pass the lighter
  pass us the bottle opener
  pass the aux
  I passed my driving test
  what a pass that was
  he made a pass at her
  I lost my bus pass
  what's the wifi password
  time passes so fast
  her grandad passed away
  we passed your house earlier
  you shall not pass
  don't pass
  I'm not passing
  you can't pass on everything
  {player} always passes the blame
  I never pass on a shot
  she got backstage passes
  pass it round
  don't pause it
  no need to pause
  don't stop
  don't stop me now
  don't stop the clock
  don't undo it
  no don't go back
  do not skip me
  don't skip {player}
  don't you dare skip my go
  don't start yet
  don't start the timer
  don't restart it
  don't quit now
  we're not done yet
  we're not finished
  I'm not leaving
  {player} isn't leaving
  nobody's going home
  don't remove {player}
  don't add him
  don't change the game
  I don't want to play {game}
  not {game} again
  anything but {game}
  don't turn it up
  no need to repeat it
  don't tell me the score
  I don't want to know how much I've had
  don't give us a dare
  don't cut me off
  I'm not sitting out
  we don't need a break
  I don't need the rules
  don't set a timer
  don't pick me
  please not me
  don't pick {player}
  not {player}
  not {rank}
  not a {rank} please
  don't say higher
  don't say lower
  don't draw yet
  never say never
  don't call me that
  no need to slow down
  don't switch to {language}
  I don't need help thanks
  pause the movie
  who paused the music
  there was this awkward pause
  hold my beer
  hold this for a sec
  hold on to your hat
  hold the door
  I was on hold for an hour
  hang your coat up
  we should hang out more
  I can't wait for summer
  wait till you hear this
  wait you dated him
  wait is that my drink
  I waited {duration} for the bus
  the pizza will be here in {duration}
  it's only {duration} from here
  he lasted about {duration}
  microwave it for {duration}
  I ran it in {duration}
  she was {duration} late
  I've only known him {duration}
  we were on a break
  they broke up last month
  don't break the glass
  give me a break you liar
  spring break was wild
  I need to update my resume
  is that your carry on bag
  he carried on like nothing happened
  my back hurts
  we're back at work on monday
  they're back together
  I got back from spain on tuesday
  I'd love to go back to japan
  go back to your ex then
  I have to take these jeans back
  take that back you cow I'm not old
  undo your top button
  I can't undo this knot
  wish I could undo that text
  history repeats itself
  I've had this song on repeat
  he had to repeat a year
  that curry's repeating on me
  stop it you're making me blush
  stop hogging the chips
  stop looking at your phone
  stop kicking me
  oh stop you didn't
  he never stops talking
  get off at the next stop
  meet me at the bus stop
  it hasn't stopped raining
  go away {player}
  go get some ice
  go on tell them the story
  where did you go
  let's go to vegas
  we should go out after
  I gotta go to the gym tomorrow
  how did the date go
  there you go
  way to go {player}
  go team
  let it go
  don't start with me
  I start my new job monday
  when does the match start
  my car wouldn't start
  she wants to start over in canada
  have you tried restarting it
  I had to reset my password
  here we go again with the ex
  never again
  he's late again
  nice to see you again
  I'm never drinking tequila again
  oh not this song again
  one more thing about my boss
  is there another bottle
  I quit my job
  he quit smoking
  quit whining
  I'm so done with my landlord
  are you done with that plate
  well done {player}
  the chicken's done
  we had such a good night
  she didn't even say goodbye
  turn off the big light
  shut the window
  shut up no way
  shut the front door
  what's the score in the football
  did arsenal score
  my credit score is tragic
  did you score last night
  who won the match
  who's playing at glastonbury
  who's playing on sunday
  who sings this
  whose phone is that
  whose drink is this on the floor
  whose jacket is this
  whose turn is it to buy milk
  it's your turn to do the dishes
  turn left at the lights
  it turned out fine
  who's next to get married
  who's up for pizza
  who wants a beer
  who's hungry
  who drank my cider
  who drinks gin with milk
  who even drinks that stuff
  who invited him
  who farted
  who's at the door
  what's left in the fridge
  is there any pizza left
  how many beers are left
  I left my keys at work
  she left him
  he left me on read
  how long have you two been together
  how long is the flight
  how long does rice take
  how long till the food comes
  what time is it
  what time's the last train
  how much was that jacket
  how much do I owe you
  how many people are coming saturday
  how do you play guitar so well
  how does this corkscrew work
  how do you know {player}
  how do you make a mojito
  what do you do for work
  what did she say to that
  what did you have for dinner
  what was that film called
  what's your name again sorry I'm awful
  what are you drinking
  what games have you got on your switch
  did you watch the game
  my house my rules
  that band rules
  rules are made to be broken
  I still don't get the offside rule
  help yourself to snacks
  can you help me move on saturday
  I can't help it
  that's not helping
  god help us
  he needs professional help
  you're driving me crazy
  {player} drives me mad
  I was driving to work and saw a fox
  he drives a tesla
  she's a terrible driver
  the uber driver was so weird
  I'm learning to drive
  my cousin's pregnant
  did you hear her sister is expecting
  I look pregnant after that burrito
  my cat's on antibiotics
  I'm way too sober for this
  I'm definitely not sober
  he's funnier when he's sober
  that's a sobering thought
  water the plants
  can I get a glass of water too
  the water's freezing in cornwall
  is there alcohol in this
  this is mostly alcohol
  I love alcohol
  we're out of booze
  I don't drink coffee after lunch
  I don't drink enough water
  I've had enough of your stories
  I've had enough of this weather
  some guy cut me off on the motorway
  she cut off all her hair
  you cut me off I was talking
  they cut off our internet
  the speed limit's thirty
  the sky's the limit
  I maxed out my card
  no cap
  nice cap where's it from
  go easy on the hot sauce
  take it easy man
  easy peasy
  easy for you to say
  I'm so full
  it's pouring outside
  pour me another
  it's a full moon
  the light in here is awful
  I love your clothes
  I need to wash my clothes
  take your shoes off at the door
  we stayed on the vegas strip
  it's so hot I'm taking my jumper off
  chicken strips sound good
  how dare you
  don't you dare
  I wouldn't dare
  I dare say he's right
  he's such a daredevil
  add me on instagram
  add more ice
  add it to the playlist
  that doesn't add up
  add {player} to the group chat
  I joined a gym
  remove your feet from the table
  take the bins out
  I'm leaving my job in march
  {player} is leaving for australia next year
  {player} left the fridge open
  leave him alone
  leave the door open
  let's sit outside later
  sit next to me
  skip this song
  skip the intro
  I skipped lunch
  he skips leg day
  we had to hire a skip
  call me tomorrow
  call your mum
  call a cab for later
  what's your dog called
  they named the baby {name}
  I ran into {name} yesterday
  {name} texted me
  is {name} still with that guy
  do you remember {name} from school
  {name} from work is so annoying
  {name} says hi
  have you met {name}
  I'm tired
  I'm hungry
  I'm freezing
  I'm so drunk
  I'm hammered
  I'm buzzing
  I'm sorry
  I'm serious
  I'm kidding you idiot
  I'm from leeds
  I'm a nurse
  it's boiling in here
  this is amazing
  this is so stupid
  this is my song
  it's complicated
  that's hilarious
  that's what she said
  that's all he ever talks about
  that's everyone's problem
  that's life
  everyone loves {player}
  there were {number} of us in one tent
  {number} people liked my post
  I've got {number} missed calls
  we ordered {number} pizzas
  I have {number} exams next week
  turn the music up
  turn the telly down
  this song needs to be louder
  the neighbours are so loud
  {player} is the loudest person I know
  she's gone quiet
  it's quieter in the kitchen
  he snores louder than a train
  the wifi is so slow
  my laptop's slower than my nan
  drink faster {player}
  it's faster by train
  slow down you'll get hiccups
  hurry up {player}
  time flies
  my parents were really strict
  I'm on a strict diet
  relax it's just a game
  I just want to relax this weekend
  is that normal
  he's not normal
  I failed {language} at school
  my {language} is terrible
  she's dating a {language} guy
  I'm learning {language} on my phone
  I love {language} food
  he teaches {language}
  full {language} breakfast tomorrow
  I got a great deal on flights
  big deal
  deal with it
  he looks like a drug dealer
  I lost my bank card
  do they take cards
  did you sign the birthday card
  play your cards right
  are those real
  we sat out on the deck
  virtual meetings are the worst
  they cancelled my flight
  cancel your plans
  I always forget his birthday
  I don't mind either way
  mind the lamp
  the oven timer's broken
  that clock's wrong
  I set three alarms
  {player} is so drunk
  {player} you legend
  {player} you idiot
  {player} is cheating
  {player} is such a lightweight
  {player} has the worst luck
  {player} always wins
  {player} never buys a round
  {player} spilled it everywhere
  {player} fancies the neighbour
  {player} got a new job
  {player} is on fire tonight
  {player} can't count
  {player} looks great tonight
  {player} told me about it
  {player} and I went to uni together
  {player} where's the bathroom
  {player} do you want a beer
  {player} have you got a charger
  {player} are you coming on friday
  {player} tell them what happened
  {player} put your phone away
  {player} move over
  {player} your phone's ringing
  {player} what do you reckon
  {player} shut up
  {player} is this your playlist
  come on {player}
  oh my god {player}
  classic {player}
  nice one {player}
  cheers {player}
  thanks {player}
  happy birthday {player}
  I love you {player}
  look at {player}'s face
  ask {player} she knows
  that's {player}'s coat
  we're at {player}'s place
  I was with {player} yesterday
  I'm picking {player} up at the airport
  it was {player}'s idea to come
  why does everyone pick on {player}
  {player} started it
  {player} starts uni in september
  {player} is back with his ex
  {player} plays rugby
  {player} lost her keys again
  {player} drinks like a fish
  did {player} tell you
  where did {player} get that shirt
  good luck {player}
  it's always a {rank}
  I knew it was a {rank}
  I should have said lower
  I should've gone higher
  I was gonna say {rank}
  of course it's a bloody {rank}
  why do I always get the {rank}
  if it's a {rank} I'm screaming
  that {rank} ruined me
  this deck hates me
  this thing is rigged
  the robot's out to get me
  I'm so bad at this
  I'm on a roll
  what are the odds
  that was so close
  unbelievable
  beginner's luck
  I love this game
  we played {game} at uni
  I'm rubbish at {game}
  {game} destroyed me last time
  my brother always cheats at {game}
  last time we played this I lost a shoe
  I keep losing
  I'm totally winning this
  it's got a funny voice
  where did you get this thing
  is it always listening
  the bartender at that place was cute
  I used to be a bartender
  he said yes and she cried
  she said no to him twice
  yeah so anyway I told her
  yeah my mum's the same
  no but seriously listen
  no way she said that
  no offence but that's ugly
  yes but what about the dog
  I have no idea where it is
  sure he did
  right so there we were
  okay so this guy walks in
  well that escalated
  oh for fuck's sake
  bloody hell
  jesus christ
  holy shit
  what the hell
  oh no
  wow
  ha ha ha
  woo
  cheers everyone
  bottoms up
  chug chug chug
  down it
  get it down you
  that burns
  this tastes like petrol
  ugh that's disgusting
  get in
  let's gooo what a night
  fair enough
  fair play to him
  you know what I mean
  I know right
  to be honest I don't care
  anyway
  whatever
  long story short
  and then he was like
  so I said to her
  I mean kind of
  what's the craic
  your man was locked
  how ya going mate
  she'll be right
  arre what are you doing yaar
  too good yaar
  in my country we drink this warm
  how you say it in {language}
  where's the loo
  can I smoke in here
  who's got the bottle opener
  shall we order food
  is anyone else cold
  watch the carpet
  take a picture
  thank you
  thanks for having us
  see you at work
  hello mum I'm at a friend's
  the dog wants out
  I'm out of crisps
  get out of here you didn't
  I'm stuck at work all weekend
  are you ready for the wedding
  draw the curtains
  nice suit
  I prefer red wine
  it's pitch black outside
  come inside it's cold
  nothing much you
  same here
  take a chance on me
  [it's] not {call}
  (don't|never) (say|pick|go) {call}
  I (didn't|never|wouldn't) say {call}
  I (should have|nearly|almost|was going to) (said|gone) {call}
  why (did|would) you (say|pick|go) {call}
  you always (say|go|pick) {call}
  (he|she|{player}) always says {call}
  (last time|yesterday|earlier) it was {call}
  I knew it (was|would be) {call}
  if I say {call} I'll lose
  {call} is a (terrible|stupid|brave) (call|idea)
  I can't believe (it was|you said) {call}
  who (said|shouted) {call}
  stop (saying|shouting) {call}
  how do you spell {call}
  I'm not (ready to say|sure about|calling) {call}
  imagine if it was {call}
  I hate it when it's {call}
  my (sister|dad|boss|ex) (said|thinks|likes) {call}
  the (film|song|book|pub) is called {call} something
  and then (he|she|they|we) (said|went|left|came back|told me)
  (so|and|but) I was like
  (I|you) know what I mean
  that's what (I|she|he) (said|thought|heard)
  (it|that) was (really|so|pretty|kind of) (good|weird|bad|nice|expensive|long)
  I (think|guess|suppose) we (should|could|might) (order|leave early|try that place|ask them)
  (they|we) were (talking|thinking|arguing) about it
  (of|in|on|at|for|with|to|from) the (other|same|first|last|next|whole) (side|day|thing|time|place|part)
  there (is|was|are|were) (a lot of|some|no|many) (people|things|reasons|problems)
  it depends on (the|what|who|how)
  (which|that) (is|was) (why|how|when|where)
  (he|she|it) (had|has|would have) (been|gone|done|made)
  (can|could) I (get|have) a (coffee|latte|tea|sandwich|napkin|fork)
  I('d like| want|'ll have) a (large|small|medium|double) (coffee|mocha|pizza|fries) with (milk|sugar|cream|cheese)
  (make|get|brew) me a (cup of tea|coffee|toastie)
  with (a bit|lots|a little) of (milk|sugar|ice|lemon)
  the (government|company|council|university|city) (said|announced|decided|has)
  (in|since|by|around) (nineteen|twenty) (ninety|twelve|twenty)
  (about|nearly|over|under) {number} (miles|years|percent|people|hundred|thousand|dollars)
  (oh|ah) (really|right|wow|I see|dear|my)
  (thanks|thank you) (so much|very much|for coming|for that)
  (see|talk to|text) you (later|soon|tomorrow)
  (hello|hi|hey) (there|you|how are you|how's it going)
  (good|nice|great|well) (job|one|done|played|luck|point)
  I (love|hate|like|miss) (this|that|it|you|him|her)
  (what|how) (a night|a mess|lovely|rude|strange)
  (where|when|why) did (you|he|she|they) (go|buy that|move|meet|get it)
  (have|did) you (seen|try|heard about|watch|read) (it|that|the new one)
  (do|does) (you|anyone|he) (want|need|have) (anything|a lighter|gum|more food)
  (is|was) (it|that|he|she) (any good|far|true|serious|yours)
  I (don't|didn't) (know|care|remember|think so|mind)
  (let me|I need to) (think|see|check my phone|tell you something)
  (look at|listen to|check out) (this|that|him|her face)
  you('re| are) (joking|crazy|kidding|the worst|so lucky|cheating)
  (asdf|qwerty|blah blah|la la la|hmm hmm|xyzzy|lorem ipsum)
  (banana|table|purple|elephant|window|potato|giraffe|umbrella)
  (one|two|some|most|all) of (them|those|these|the things)
  (as|so) (well|far|long|much) as
  (well|I mean) (it's|you know|sort of|kind of)
  (yeah|yes|no) but (the thing is|that's different|he never called|it's not the same)
  (yeah|yes|no) (I|we|he|she) (went|saw it|did that|was there) (last year|once|on friday)
  (he|she|my uncle|{player}) (fainted|passed out|collapsed|was in hospital) (last year|at a wedding once|years ago|in that film)
  I (nearly|almost) (died|fainted|choked|had a stroke) when I (saw|heard|read) (it|the price|the news)
  I can't breathe (I'm laughing so hard|this is too funny|in these jeans)
  (this|that) (song|heat|game|curry|job) is killing me
  (I'm|he's|we're) (dead|so dead) (lol|if mum finds out|tired|serious)
  my (laptop|wifi|phone|printer|car) (won't wake up|isn't responding|died|won't start)
  I (can never|couldn't|didn't) wake up (on mondays|this morning|for work)
  my (sister|friend|mum) (is a doctor|works at the hospital|is a nurse)
  (it took my breath away|don't hold your breath|I need a breath mint|that was breathtaking)
  (he|she) passed out (the flyers|the cake|invitations)
  I was (so sick|hungover|throwing up) (last week|on sunday|after that party)
  (my sister|her cousin|my boss) is (pregnant|expecting|sober now|on a diet)
  I (drove|was driving) (to work|home|past your house) (yesterday|this morning)
  (you're|he's|it's) driving me (mad|nuts|crazy|up the wall)
  I (didn't drink|wasn't drinking) (last week|in college|at the wedding)
  (can you|could someone) (water the plants|get me some water|fill the kettle|open a window)
  this (beer|wine|drink|vodka) is (warm|lovely|disgusting|strong|flat)
  (who|what)'s (drinking my beer|in this drink|that smell|for dinner)
  (turn|put) the (music|heating|tv|oven|lights) (up|down|off|on)
  (who's|who is) (playing|winning|starting) (at the festival|the election|the match on sunday|in goal)
  what('s| was) the score (in the football|of the match|last night)
  how long (is the flight|have you lived here|did it take|until the pizza)
  whose (turn is it to cook|coat is this|phone is ringing|idea was this)
  (I|he|she) (quit|left|started|skipped) (smoking|the job|the gym|breakfast|school)
  (add|remove) (me on instagram|some salt|it to the playlist|your shoes)
  {player} (is|was|looks) (so funny|late again|really tired|great tonight|such a liar)
  {player}, (how's work|where did you park|tell them the story|is that new|you're hilarious)
  {player} (and|told|met|likes) {player}
  {name} (texted|called|said hi|got a new job|can't come|lives in town)
  I (saw|met|know|work with) {name}
  it (took|takes|lasted) {duration} (to get here|in the oven|by bus)
  (he|she|the taxi)'s {duration} (late|away)
  my {language} is (terrible|rusty|getting better)
  she (teaches|studies|is learning) {language}
  we played {game} (at uni|last time|all summer)
  I('m terrible at| hate| always lose at) {game}
  (you're|he's|they're) going (down|to lose|to regret that)
  (sit|lie|calm|slow|settle) down {player}
  (help|let) me (carry this|move the table|with the dishes|find my keys)
  (mind|watch|careful with) (the lamp|your elbow|the carpet|my glass)
  (cheers|bottoms up|to us|happy birthday) (guys|everyone|{player})
  {player} (passed|failed) (the exam|his interview|her course)
  (he|she|{player}) owes me {number} (quid|bucks|dollars|beers)
  I got it (online|from my mum|for christmas|half price)
  (my|his) (bank|credit|birthday|library) card (expired|is missing|was lovely)
  this is (nice|cozy|fun|awful|my favourite|delicious)
  I'm (hungry|tired|freezing|bored|so full|exhausted|excited)
  (the two|those|these) (of them|brothers|shirts|songs) are (the same|so different|identical)
  (moving|parenting|that job|the hike) (is|was) a (real challenge|nightmare|big risk)
  (he|she|they) (had|wants|decided) to (start over|start again|go back|carry on|call it quits) (in spain|after the divorce|at work|with her ex)
  who (sings|wrote|made|brought|ordered) (this|that|these)
  it's (freezing|pouring|dark|so nice|boiling) (outside|inside|out there)
  (I'm|she's|he's) too (tired|broke|young|cool) for (clubs|that|diamonds)
  (yes|yas|slay|go off|thanks|hey) (queen|king) [haha]
  (give me|gimme|high|slap me) five [bro|man]
  (my|our|what a|such a|you absolute) (king|queen)
  you('re| are) (a|my|such a) (king|queen|ten)
  (ten out of ten|a perfect ten|top ten|ten points to you) [mate]
  (on cloud nine|dressed to the nines|nine to five|twenty four seven|seventh heaven)
  (jack and coke|jack daniels|you don't know jack|hit the road jack|jack of all trades) [please]
  (king|queen) of (the world|the castle|the dance floor|england|everything)
  (burger king|dairy queen|lion king|drama queen|dancing queen|king size)
  (that's|you're|it was) ace mate
  it's (already|nearly|almost|gone|half) {number} [o'clock]
  {number} more (minutes|days|weeks|sleeps)
  {number} (beers|pizzas|tickets|cups|kids) [please]
  (nice|good|big|no|this|which) one [mate]
  (I'm|I am|he's|you're|she is) (so|really|way too|pretty|still) (high|low|down)
  (my|the|his) (rent|bill|ceiling|voice|salary|fever) is (way|much|so|even) (higher|lower)
  (lower|raise) (the music|the blinds|your standards|your expectations|the lights)
  (that's a new|an all time|feeling a bit|lay) low
  (high school|high heels|higher power|higher education|low key|low battery|low blow)
  (shut|hurry|cheer|wake|grow|hold) up [man]
  what's up [dude|with you]
  (aim|dream|think) (higher|bigger) in life
  (he|she|we) hit the (jackpot|gym|wall|road)
  is {player} (okay|alright|single|coming)
  {player} (is|was) drinking (wine|my beer|all night|so fast)
