## Hints

command-table-hint = 가장 좋은 수를 알려 줘요 (혼자 컴퓨터와 할 때만)
button-hint = 힌트
button-other-moves = 다른 수
hint-key = 숫자는 그 수를 둔 뒤의 승률이에요.
hint-level = 좋은 수들이 비슷비슷해요. 그중 하나:
demo-hint = **hint** 입력: 가장 좋은 수와 그 이유를 알려 줘요.
refusal-no-hints = 힌트는 혼자 컴퓨터하고만 시작한 게임에서 볼 수 있어요. 이 게임이 끝나면 **복기** 버튼을 눌러 보세요.
refusal-hint-too-late = 그사이 게임이 진행됐어요. 내 차례에 다시 물어보세요.
refusal-coach-busy = 지금은 코치가 너무 바빠요. 1분 뒤에 다시 해 보세요.
refusal-still-thinking = 코치가 앞선 요청을 아직 계산하고 있어요. 잠시만 기다려 주세요.

## Reviews

button-review = 복기
review-accuracy = 🎯 정확도 **{ $accuracy }**
review-choices = -# 중요한 선택 { $choices }번 중 뚜렷한 실수 { $mistakes }번
review-no-choices = 🎯 이 게임에는 평가할 만한 선택이 없었어요.
review-habit = 💡 **고칠 습관 하나**
review-habit-times = (이번 게임에서 { $times }번)
review-result = 승률 { $start }%에서 시작해 { $result ->
    [0] **패배** (0%)
    [100] **우승** (100%)
   *[other] **공동 우승** ({ $result }%)
}
review-luck = 🍀 { $way ->
    [up] 주사위나 카드 운이 좋아 **{ $points }%p** 올랐어요
    [down] 주사위나 카드 운이 나빠 **{ $points }%p** 내렸어요
   *[level] 운은 좋지도 나쁘지도 않았어요
}
review-skill = 🧠 { $way ->
    [up] 상대보다 잘 둬서 **{ $points }%p** 올랐어요
    [down] 상대가 더 잘 둬서 **{ $points }%p** 내렸어요
   *[level] 상대와 비슷하게 뒀어요
}
review-swing = 게임 중 최고 { $highest }, 최저 { $lowest }
review-chart-alt = 수마다 달라진 내 승률과 큰 실수를 표시한 그래프
review-key = 복기는 당시에 알 수 있었던 정보만으로 평가해요.
review-worst = `{ $number }` **−{ $loss }%p** { $move }
button-review-summary = 요약
button-review-mistake = 실수 { $number }
button-review-answer = 정답 보기
button-review-again = 다시 풀기
button-review-steps = 한 수씩 보기
review-try = 내가 둔 수: { $move }. **더 좋은 수를 찾아보세요.**
review-played = 내가 둔 수:
review-better = 더 좋은 수:
review-tried-best = **최선의 수를 찾았어요.**
review-tried-level = **잘 찾았어요. 아래 최선의 수와 거의 같아요.**
review-tried-worse = **그보다 좋은 수가 있어요.**
review-in-game = 게임에서 둔 수:
review-step = 전체 { $moves }수 중 { $move }수째
