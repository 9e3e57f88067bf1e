# What is said in each language's audition, once in quiet and once in babble; model-written.
# A row is the game (none while names are taken), the words, and what they must be taken for.
en:
  calls:
    - [stacks, seven, rank 7]
    - [stacks, queen, rank Q]
    - [stacks, three, rank 3]
    - [stacks, jack, rank J]
    - [stacks, nine, rank 9]
    - [stacks, king, rank K]
    - [stacks, an ace, rank A]
    - [stacks, ten, rank 10]
    - [higher-or-lower, higher, higher]
    - [higher-or-lower, lower, lower]
    - [higher-or-lower, up, higher]
    - [higher-or-lower, down, lower]
  sentences:
    - [higher-or-lower, "whose turn is it?", whose_turn]
    - [higher-or-lower, "I'm going higher", higher]
    - [stacks, "what's the score?", score]
    - [stacks, no alcohol for Ben, no_alcohol Ben]
    - [stacks, "barkeep, give us a dare", give_dare]
  names:
    - [null, "I'm Laura", name Laura]
    - [null, my name is David, name David]
    - [null, Carlos, name Carlos]
    - [null, "I'm Emma", name Emma]
  near misses:
    - [stacks, green]
    - [stacks, heaven]
    - [stacks, tension]
    - [stacks, jacket]
    - [higher-or-lower, flower]
    - [higher-or-lower, hero]
  talk:
    - [stacks, we had seven of them last night]
    - [stacks, she is the queen of bad ideas]
    - [stacks, the taxi took forever to get here]
    - [higher-or-lower, my rent is way higher than that]
    - [higher-or-lower, somebody left the fridge open again]
es:
  calls:
    - [stacks, siete, rank 7]
    - [stacks, reina, rank Q]
    - [stacks, tres, rank 3]
    - [stacks, jota, rank J]
    - [stacks, nueve, rank 9]
    - [stacks, cuatro, rank 4]
    - [stacks, un as, rank A]
    - [stacks, diez, rank 10]
    - [higher-or-lower, más alta, higher]
    - [higher-or-lower, más baja, lower]
    - [higher-or-lower, mayor, higher]
    - [higher-or-lower, abajo, lower]
  sentences:
    - [higher-or-lower, "¿a quién le toca?", whose_turn]
    - [higher-or-lower, va a ser más alta, higher]
    - [stacks, "¿quién va ganando?", score]
    - [stacks, sin alcohol para Ana, no_alcohol Ana]
    - [stacks, "cantinero, danos un reto", give_dare]
  names:
    - [null, soy Laura, name Laura]
    - [null, me llamo Diego, name Diego]
    - [null, Carlos, name Carlos]
    - [null, soy Sara, name Sara]
  near misses:
    - [stacks, nuevo]
    - [stacks, cuadro]
    - [stacks, harina]
    - [stacks, circo]
    - [higher-or-lower, mejor]
    - [higher-or-lower, trabajo]
  talk:
    - [stacks, éramos siete en el coche]
    - [stacks, eres la reina de la fiesta]
    - [stacks, el taxi tardó muchísimo en llegar]
    - [higher-or-lower, mi hermano mayor llega mañana]
    - [higher-or-lower, alguien dejó la nevera abierta]
ko:
  calls:
    - [stacks, 에이스, rank A]
    - [stacks, 일곱, rank 7]
    - [stacks, 여덟, rank 8]
    - [stacks, 아홉, rank 9]
    - [stacks, 여왕, rank Q]
  sentences:
    - [stacks, 음 에이스, rank A]
  near misses:
    - [stacks, 여권]
    - [stacks, 일본]
    - [stacks, 에어컨]
    - [stacks, 아침]
  talk:
    - [stacks, 어제 일곱 시에 저녁을 먹었어요]
    - [stacks, 택시가 너무 늦게 왔어요]
