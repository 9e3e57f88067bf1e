# The words of the table page and the seat pages. A {slot} is filled with plain text.
listening: Listening
listening_for_name: Say "Barkeep" first
not_listening: Microphone off
reconnecting: Looking for Barkeep…
night_over: That's the night. Get home safe.
sitting_out: sitting out
score: "Score: {label}"
rules: Rules in force
face_down: a card, face down
card: "{rank} of {suit}"
suit_C: clubs
suit_D: diamonds
suit_H: hearts
suit_S: spades

scan: Scan to join
same_wifi: Use the same Wi-Fi. A guest network will not work.
other_addresses: "Also at {addresses}"
no_network: No network, so no phone can join.

type_the_code: Type the code that Barkeep said
wrong_code: That is not the code.
code_spent: Too many tries. Ask Barkeep for a new code.
join: Join

who_are_you: Tap your name
on_a_phone: on a phone
add_your_name: Or add your name
waiting_for_yes: Ask the table to say yes to that.
no_yes: The table did not say yes.
shut_out: You no longer have that seat.

done: Done
back: Back
send: Send
type_a_move: Or type it
due_called: "Called for you: {serving}"
due_water: "Water for this one: {serving}"
due_own: "No alcohol. Have your own: {serving}"
due_strip: One item of clothing, or pass
due_clothed: Your clothes stay on. Just say "pass".
pass: Pass

care: Just for you
care_is_private: Only this phone knows. The host calls your drinks as usual, so look here for what to have.
no_alcohol: No alcohol
clothes_on: Clothes stay on
under_age: Under 18
limit: My limit for the whole night
no_limit: None of my own
water_only: Only water from now
drinks_1: 1 drink
drinks: "{count} drinks"
tally: "Drinks since you joined: {count}"
switch_on: "On"
switch_off: "Off"
really_lift: Take that back?
yes_lift: Yes, take it back
keep: Keep it
sit_out: Sit out
back_in: Deal me back in
table_is_told: The table is told when you sit out.
change_seat: Take another seat

refused_no_seat: Take a seat first.
refused_not_caught: I didn't catch that.
refused_not_now: Not right now.
refused_not_yours: A phone can't do that. Say it to the host.
refused_too_late: The game has moved on.
refused_waiting: The table has a question to answer first.
refused_table_full: The table is full.
not_sent: That did not reach Barkeep. Try again.
refused_care_only: Your care is kept, and only this phone knows. The rest was not done.
refused_name_clash: Barkeep would mishear that name. Try another.
answer_kept: Kept. Only this phone knows.
answer_tally: Your tally is below.
answer_unwell: Only water from now. Take a break, and if it gets worse, tell someone.
answer_under_age: No alcohol, and your clothes stay on. The table will notice if cheeky prompts stop.
last_call: Last time
