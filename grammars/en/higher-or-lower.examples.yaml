"higher": |
  higher
  high
  up
  over
  above
  bigger
  greater
  more
  larger
  upwards
  higher please
  higher mate
  higher obviously
  higher for sure
  higher I guess
  higher innit
  higher baby
  higher higher higher
  way higher
  a bit higher
  slightly higher
  definitely higher
  probably higher
  surely higher
  fuck it higher
  sod it I'll go higher
  ah go on higher
  gotta be higher
  it has to be higher
  it's got to go up
  it must be bigger
  it'll be higher
  it's gonna be higher
  it's going up
  going up
  we're going up
  up we go
  up up up
  only way is up
  onwards and upwards
  to the moon
  sky high
  through the roof
  north
  heading north
  upstairs
  take it up
  take me higher
  aim high
  go high
  go big
  going high on this one
  I'll go higher
  I'm going with higher
  I'll say higher
  I say up
  I'd say above
  I reckon higher
  I reckon it's a big one
  I think it's higher
  I bet it's higher
  my money's on higher
  my gut says higher
  my call is higher
  my guess is above that
  I'm feeling higher
  I'm leaning high
  I'm thinking up
  I choose higher
  I pick high
  I'll take the over
  I'm calling higher
  give me higher
  gimme a high one
  let's go higher
  let's try higher
  let's do up
  put me down for higher
  lock in higher
  higher final answer
  sticking with higher
  I'll risk higher
  I'll chance higher
  can I go higher
  how about higher
  is it higher
  I'm gonna regret this but higher
  no idea higher
  odds say higher
  higher than a {rank}
  higher than that
  above the {rank}
  over {rank}
  bigger than the {rank}
  more than {rank}
  it'll beat the {rank}
  on a {rank} higher easy
  next one's bigger
  next card is higher
  a bigger card
  something larger
  it goes up from here
  can't get any lower so up
  higher only
  it will be greater
  more high
  more big
  I go for the upper
  it increases
  thumbs up higher
  {player} says higher
  she's going higher
  bloody higher then
"lower": |
  lower
  low
  down
  under
  below
  smaller
  less
  lesser
  beneath
  downwards
  lower please
  lower mate
  lower obviously
  lower for sure
  lower I suppose
  lower innit
  lower baby
  lower lower lower
  way lower
  a touch lower
  slightly lower
  definitely lower
  probably lower
  surely lower
  fuck it lower
  screw it I'll go lower
  ah sure lower
  gotta be lower
  it has to be lower
  it's got to come down
  it must be smaller
  it'll be lower
  it's gonna be lower
  it's going down
  going down
  we're going down
  down we go
  down down down
  only way is down
  get low
  drop it low
  it's dropping
  rock bottom
  south
  heading south
  downstairs
  to the basement
  bring it down
  take it lower
  aim low
  go low
  go small
  going low this time
  I'll go lower
  I'm going with lower
  I'll say lower
  I say down
  I'd say below
  I reckon lower
  I reckon it's a little one
  I think it's lower
  I bet it's lower
  my money's on lower
  my gut says lower
  my call is lower
  my guess is under that
  I'm feeling lower
  I'm leaning low
  I'm thinking down
  I choose lower
  I pick low
  I'll take the under
  I'm calling lower
  give me lower
  gimme a low one
  let's go lower
  let's try lower
  let's do down
  put me down for lower
  lock in lower
  lower final answer
  sticking with lower
  I'll risk lower
  I'll gamble on lower
  can I go lower
  what about lower
  is it lower
  this is stupid but lower
  dunno lower
  maths says lower
  lower than a {rank}
  lower than that
  below the {rank}
  under {rank}
  smaller than the {rank}
  less than {rank}
  it won't beat the {rank}
  on a {rank} lower easy
  next one's smaller
  next card is lower
  a smaller card
  something tiny
  downhill from here
  can't get any higher so down
  lower only
  it will be lesser
  more low
  more small
  underneath
  it decreases
  a wee one lower
  {player} says lower
  he's going lower
  bloody lower then
"rank": |
  {rank}
  a {rank}
  an {rank}
  the {rank}
  it's a {rank}
  it's an {rank}
  it is {rank}
  it was a {rank}
  that's a {rank}
  that is the {rank}
  this one's a {rank}
  card is {rank}
  the card's a {rank}
  the card was a {rank}
  next card is a {rank}
  first card is a {rank}
  the base is a {rank}
  we start on a {rank}
  starting card {rank}
  top card's a {rank}
  I got a {rank}
  I've got a {rank}
  got a {rank}
  I have {rank}
  we have a {rank}
  we got the {rank}
  she got a {rank}
  he's got an {rank}
  {player} got a {rank}
  {player} turned a {rank}
  {player} pulled a {rank}
  I drew a {rank}
  drew an {rank}
  I pulled a {rank}
  pulled the {rank}
  I flipped a {rank}
  flipped over a {rank}
  I turned a {rank}
  turned up a {rank}
  I picked up a {rank}
  I dealt a {rank}
  came up {rank}
  it came out {rank}
  out comes a {rank}
  a {rank} came up
  {rank} came
  {rank} has come
  it landed on {rank}
  it shows {rank}
  it says {rank}
  showing a {rank}
  there's a {rank} on the table
  we're looking at a {rank}
  looks like a {rank}
  turns out it's a {rank}
  and it's a {rank}
  and the card is {rank}
  here's a {rank}
  here comes the {rank}
  oh it's a {rank}
  ugh a {rank}
  shit it's a {rank}
  damn {rank}
  fuck a {rank}
  it's a fucking {rank}
  a bloody {rank}
  oh no it's the {rank}
  yes it's a {rank}
  ha a {rank}
  boom {rank}
  woo {rank}
  phew a {rank}
  just a {rank}
  only a {rank}
  a lousy {rank}
  big fat {rank}
  a wee {rank}
  lucky {rank}
  another {rank}
  it's a {rank} again
  {rank} this time
  {rank} mate
  {rank} it is
  it's {rank} only
  is a {rank}
  number {rank}
  {rank} of {suit}
  the {rank} of {suit}
  it's the {rank} of {suit}
  I got the {rank} of {suit}
  a red {rank}
  black {rank}
  it's a black {rank}
  mine's a {rank}
  my card is {rank}
  sadly a {rank}
  I'm afraid it's a {rank}
  would you believe it's a {rank}
  put down {rank}
  mark it as a {rank}
  I'm holding a {rank}
  I took out {rank}
  we opened a {rank}
"pick_player": |
  {player} loses an item
  {player} takes something off
  take it off {player}
  {player} has to strip
  strip {player}
  shirt off {player}
  {player} lose a sock
  {player} get your kit off
  I want {player}'s hat off
  {player} pays for the match
  {player} can lose a layer
  off with the jumper {player}
"score": |
  how many eights have I got
  who has the most eights
  who's got eights
  how many eights does {player} have
  eights count please
  who's holding the most {rank}
  how many {rank} has everyone got
"how_to_play": |
  what does an eight do
  why is everyone taking a shot
  does the base stay after an eight
  who strips on a match
  what do I get for most eights
  what's the base mean
"set_rule ace=high": |
  aces high
  ace is high
  make aces high
  let's play aces high
  ace beats king
  aces are the top card
  count the ace as the highest
  ace above the king
  aces should be high
  we play ace as the biggest
  set aces to high
  ace on top from now on
  house rule aces are high
  (can we|could you|shall we) (make|have|play) (aces|the ace) high
"set_rule ace=low": |
  aces low
  ace is low
  make aces low
  let's play aces low
  ace is below the two
  aces are the bottom card
  count the ace as the lowest
  ace counts as one
  aces should be low
  we play ace as the smallest
  set aces to low
  ace at the bottom from now on
  house rule aces are low
  (can we|could you|shall we) (make|have|play) (aces|the ace) low
"set_rule match=base": |
  match against the base
  matches count on the base card
  only the base counts for a match
  a match means same as the base
  compare matches with the base
  set match to base
  go back to matching the base
  you have to match the base card
  eights don't break a match use the base
  matching is on the card that stays
  base card matches please
  ignore the last card match the base
"set_rule match=last": |
  match against the last card
  matches count on the last card drawn
  a match means same as the previous card
  compare matches with the card before
  set match to last
  back to back cards are a match
  two in a row counts as a match
  match whatever came out last
  use the most recent card for matches
  two eights running should be a match
  last card matches please
  match the previous card not the base
"set_rule extra_sip=yes": |
  extra sip on
  turn on the extra sip
  add the extra sip
  play with the extra sip
  wrong call still drinks on an eight
  you still sip on a match
  a wrong call always costs a sip
  make them sip as well on eights
  sip on top of the shot
  keep the sip even when it's a match
  we want the extra sip rule
  eights don't save you from the sip
"set_rule extra_sip=no": |
  extra sip off
  no extra sip
  turn off the extra sip
  drop the extra sip
  play without the extra sip
  no sip on an eight
  no sip when it's a match
  an eight cancels the sip
  the match replaces the sip
  don't double up the penalty on eights
  get rid of the additional sip
  eights save you from the sip
"how_to_play eight": |
  what (happens|is it|do we do) (on|with|if I get|when there's|if it's) an eight
  (why are|are) eights (special|wild|good)
  what's (the deal with|the rule for|so special about) (eights|the eight)
"how_to_play matching": |
  what (happens|do we do) (if|when) (it's the same card|the cards match|it's equal|it's a tie|you get the same number)
  what's the (clothes|stripping) rule
"how_to_play card": |
  what (happens|do I drink) if I (guess wrong|miss|get it wrong|lose)
"banter": |
  I should have said lower
  should've gone higher
  I knew it would be lower
  I nearly said higher
  I was going to say lower
  why did I say higher
  why would you go lower on that
  who goes higher on a {rank}
  you always say higher
  {player} always goes lower
  {player} only ever says high
  last time I said higher and lost
  every time I go low it's high
  if I'd said lower I'd be fine
  higher never works for me
  lower has been cursed all night
  what would you do higher or lower
  do you think it's higher {player}
  should I go higher guys
  what did you go for last time
  don't go higher
  don't go lower you fool
  I wouldn't say higher if I were you
  I can't decide between higher and lower
  hmm let me think
  this is a tough one
  could go either way
  it's fifty fifty
  don't rush me
  don't tell me what to say
  stop shouting lower at me
  I haven't said higher yet
  it's always a {rank}
  {rank} is the worst card to be on
  I hate getting a {rank}
  nothing beats a {rank}
  please not a {rank}
  anything but a {rank}
  no more {rank} please god
  watch it be a {rank}
  imagine if it's another {rank}
  I need a {rank} so bad
  where are all the {rank}
  that's the third {rank} tonight
  I had a {rank} last go
  you got lucky with that {rank}
  how did you lose on a {rank}
  I can't believe that {rank}
  that {rank} came out of nowhere
  {player} is hoarding the eights
  {player} keeps getting easy ones
  not another shot
  I've only got one sock left
  socks count as one item
  a hat is not clothing
  put your shirt back on
  nice call {player}
  terrible call
  told you so
  you jinxed it
  three wrong in a row
  I'm counting cards
  nobody shuffled these
  the stakes are getting higher
  my blood pressure's getting higher
  my chances are getting lower
  my drink's getting low
  the ceiling's lower in the kitchen
  can you reach higher than me
  interest rates went up again
  petrol's gone down a bit
  she's higher up at work now
  he scored lower than me in maths
  I need a higher chair
  this table's too low
  aim higher in life {player}
  I believe in a higher power
  we should hire a van
  the highs and lows of dating
  keep it on the down low
  I'm low key loving this
  it's high time we ate
  drink up
  cheer up {player}
  stand up a sec
  put the glass down
  it went down the wrong way
  he's from down under
  I'm under so much pressure
  it's over between them
  your glass is bigger than mine
  I want a smaller slice
  is there more dip
  I couldn't care less
  more or less yeah
  the flat above is having a party
  it's below freezing out
  I already ate
  we leave at {rank}
  I've been up since {rank}
  that's {rank} shots I owe
