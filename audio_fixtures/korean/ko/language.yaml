# For tests only: just enough Korean to take the real Vosk code from sound to a move.
name: Korean
voices: [ko]
hails: 바텐더
fillers: 음
corrections: 아니 내 말은
joiners: 그리고
decoys: >-
  네 그래 아니 정말 진짜 그냥 우리 사람 오늘 내일 지금 여기 거기 시간 생각 학교 친구 음악 사랑 여름
  여행 여자 여유 영화 에너지 아이스 케이크 가방 나라 바다 하늘 노래 커피 맥주 치킨 안녕 감사 좋아 많이 조금
nicknames: [판다]
lists:
  rank: {A: 에이스, "7": 일곱, "8": 여덟, "9": 아홉, Q: 여왕}
