## A position typed in from a real table

command-camelup-odds-position = 실제 게임판의 배치 (아래 낙타부터): 1 파랑 초록, 2 주황, 3 노랑 하양, 6 오아시스, 굴림 주황
camelup-position-heading = 낙타 배치 (아래부터):
camelup-position-dice = 굴린 주사위: { $dice }
camelup-position-worths = -# { $value }코인 카드: { $worths }
camelup-position-example = 칸 번호 뒤에 낙타를 아래부터 적어 주세요: 1 파랑 초록, 2 주황, 3 노랑 하양, 6 오아시스, 굴림 주황

## The words that a position may hold besides the camels' names, in lower case. Fillers are skipped.

camelup-position-rolled = 굴림, 굴린, 굴렸음, 굴렸어요, 나온, 나옴
camelup-position-filler = 번, 칸, 번칸, 번에, 칸에, 낙타, 타일, 주사위, 그리고
camelup-position-oasis = 오아시스, 응원
camelup-position-mirage = 신기루, 야유
camelup-position-grey = 회색

refusal-playing-without-odds = 확률 보기가 꺼진 게임에 참가 중이에요: { $link }
    그 게임이 끝난 뒤에 다시 물어보세요.
refusal-unknown-word = 읽을 수 없는 말이 있어요: “{ $word }”
    { camelup-position-example }
refusal-space-first = 칸 번호가 빠졌어요: { $piece }
    { camelup-position-example }
refusal-space-unclear = { $space }번 칸에는 낙타나 타일 하나를 적어야 해요.
    { camelup-position-example }
refusal-camels-missing = 위치가 빠진 낙타가 있어요: { $camels }
    { camelup-position-example }
refusal-no-such-space = { $space }번 칸은 없어요. 칸은 1번부터 16번까지예요.
refusal-space-twice = { $space }번 칸이 두 번 나와요. 한 칸의 낙타는 아래부터 한 번에 적어 주세요.
refusal-camel-twice = { $camel } 낙타가 두 번 나와요. 이미 굴린 주사위라면 색 앞에 “굴림”을 적어 주세요.
refusal-tile-on-start = 1번 칸에는 타일을 놓을 수 없어요.
refusal-tile-under-camels = { $space }번 칸에 낙타와 타일이 함께 있어요. 타일은 “6 오아시스”처럼 따로 적어 주세요.
refusal-tiles-touch = 타일은 { $space }번과 { $next }번 칸처럼 나란히 놓을 수 없어요.
refusal-mixed-editions = { $first } 낙타는 초판에만, { $second } 낙타는 제2판에만 있어요. 색을 확인해 주세요.
refusal-nothing-rolled = 굴린 주사위는 맨 뒤에 “굴림 주황 파랑”처럼 적고, 없으면 빼 주세요.
refusal-no-such-die = 피라미드에 없는 주사위예요: { $piece }. 남은 주사위: { $dice }
refusal-leg-is-over = 주사위 다섯 개가 나오면 구간이 끝나요. 다음 구간은 주사위와 타일을 빼고 적어 주세요.
