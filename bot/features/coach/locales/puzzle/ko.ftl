## The daily puzzle

command-puzzle = 오늘의 퍼즐: 한 번에 최선의 수를 찾아보세요
puzzle-title = 퍼즐
puzzle-you = 나
puzzle-question = 🧩 **오늘의 퍼즐**: 승률이 가장 높은 수는 무엇일까요? 기회는 한 번이에요.
puzzle-right = **정답이에요!** 최선의 수:
puzzle-wrong = **아쉬워요.** 최선의 수:
puzzle-next-best = 그다음으로 좋은 수:
puzzle-streak = 🔥 { $days }일 연속 정답
puzzle-streaks = 🔥 연속 정답 { $days }일 (최고 { $best }일)
puzzle-solvers = 이 서버의 정답자: { $names }
puzzle-no-solvers = 이 서버에는 아직 정답자가 없어요.
puzzle-next = 다음 퍼즐: { $time }
puzzle-share = Paddock 퍼즐 { $date }
puzzle-share-key = 맨 윗줄을 복사해 공유하세요. 정답은 드러나지 않아요.
puzzle-over = 날짜가 지난 퍼즐이라 답을 기록하지 않았어요. 대신 오늘의 퍼즐을 보여 드려요.
puzzle-deadline = -# 마감: { $time } ({ $left })
puzzle-yesterday = 어제의 정답자: { $names }
puzzle-server-streak = 🔥 이 서버는 { $days }일 연속 정답
button-puzzle-answer = 나만 보게 풀기
button-puzzle-share = 여기에 공유
refusal-already-shared = 이 결과는 이미 공유했어요.
refusal-not-shared = 여기에 올리지 못했어요. 다시 누르거나, 결과의 맨 윗줄을 복사해 주세요.
